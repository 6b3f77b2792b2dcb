army: tudor-irish
general: {"name": "Hugh O'Neill"}
battalias:
  - units: [2 x gallowglass, 3 x kern + javelins, bonnachts, irish-horseboys]
    commander: "general"
