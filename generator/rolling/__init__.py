"""Makes records. Rolling is filling in what a record lacks, so new rolls, `--set` and saved files share one path."""
