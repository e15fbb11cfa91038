"""The suite for other programs, and the judging of their answers. No process is started here."""
