"""Every use of Dagster's private names, each with its reason. Check these first when Dagster is upgraded."""
