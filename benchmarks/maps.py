"""Measure the map against its peers: the figures of docs/method.md."""

import argparse
from pathlib import Path

from maps_crowded import crowded_scores
from maps_following import real_histories, synthetic_changes
from maps_holdout import by_model_and_task, in_time_order
from maps_simulated import real_tables, synthetic_tables, timings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with the data sets that docs/method.md lists")
    parser.add_argument(
        "parts", nargs="*", help="of tables, synthetic, crowded, time-order, models, changes, following, speed"
    )
    arguments = parser.parse_args()
    parts = {
        "tables": real_tables(arguments.data),
        "synthetic": synthetic_tables(),
        "crowded": crowded_scores(arguments.data),
        "time-order": in_time_order(arguments.data),
        "models": by_model_and_task(arguments.data),
        "changes": synthetic_changes(),
        "following": real_histories(arguments.data),
        "speed": timings(),
    }
    if not arguments.data.is_dir():
        parser.error(f"{arguments.data} is not a folder")
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"no part is called {min(unknown)!r}")
    for name in arguments.parts or parts:
        print(f"== {name}")
        for table in parts[name]:
            print(table.to_string(), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
