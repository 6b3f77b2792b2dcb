army: ecw-new-model
general: {"persona": "oliver-cromwell"}
battalias:
  - {"commander": {"name": "Pride"}, "units": ["pikemen", "2 x musketeers"]}
  - {"commander": {"name": "Ireton"}, "units": ["2 x ironsides", "dragoons"]}
