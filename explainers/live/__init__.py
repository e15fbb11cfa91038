"""What the workbench and the figures of articles share: an event that can be edited in place."""
