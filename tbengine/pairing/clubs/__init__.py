"""What the club systems share: a pattern for each group, and the legal round closest to it."""
