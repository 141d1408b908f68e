"""`calibrate doctor`: test whether a run can work, and name each fix. It changes nothing."""
