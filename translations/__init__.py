"""`make messages`: the catalogues in `locale/`, kept in step with the source."""
