# yaml-language-server: $schema=../../../../schemas/event.schema.json
name: "Example: Winter Campaign"
date: The first Saturday in March
venue: The village hall
about: Doors open at nine. Bring your army, dice, a tape and a printed roster.
send_to: the organiser, a week beforehand
rounds: 3
points: 750
armies: [ecw-royalist, ecw-parliament]
sides: {King: [ecw-royalist], Parliament: [ecw-parliament]}
battalias: {min: 2, max: 5}
units_per_battalia: {min: 3}
share: {horse: {max: 50}, ordnance: {max: 15}}
personae: {max: 1}
banned: [petard, clubmen]
