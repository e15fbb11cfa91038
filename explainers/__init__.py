"""The Django app, with a subpackage for each subject."""
