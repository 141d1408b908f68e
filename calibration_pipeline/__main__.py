"""`python -m calibration_pipeline` is `calibrate`."""

from calibration_pipeline.cli.main import main

if __name__ == "__main__":
    main()
