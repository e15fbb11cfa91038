"""Files into events: detection, decoding and a reader for each format."""
