"""Shipped examples and stored events: upload, revisions, owners and expiry."""
