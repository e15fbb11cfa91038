"""The conformance kit's report and files, in words."""
