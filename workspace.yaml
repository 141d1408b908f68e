load_from:
  - python_module:
      module_name: calibration_pipeline.definitions
      location_name: calibration_pipeline
