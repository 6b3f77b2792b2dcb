# unread: 10
army: polish
general: {"name": "Sobieski"}
battalias:
  - {"units": ["2 x winged-hussars", "2 x pancerni + carbines"]}
  - {"units": ["3 x polish-infantry", "medium-gun"]}
