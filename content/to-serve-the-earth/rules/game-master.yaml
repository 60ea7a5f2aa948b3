tables:
  handles:
    columns:
      name: Handle
      text: Its use
    rows:
      - [Dream, Ties the robot to a faction]
      - [Directive, Is the job that it was given]
      - [Desire, Is what it wants for itself]
      - [Quirk, Invites mischief]
      - [Purpose, Is there when all else fails]
  record_cards:
    columns:
      name: Card
      text: What it records
    rows:
      - [Character, "Designation, Controller, Model, stats, Dream, Directive, Desire, Special Parts and Quirks"]
      - [Faction, "Designation, Leader, Dream, stats and notes"]
      - [Player, "Name, faction, Karma, Darma, times as GM and characters"]
      - [Story, "Episode, Director, cast and a synopsis of the plot"]
      - [Special Part, "Designation, Value, upgrades and description"]
      - [Territory, "Designation, terrain, details, facilities and problems"]
  phases:
    columns:
      phase: Phase
      text: What you do
    rows:
      - [1, "[Found the factions](#founding)."]
      - [2, "[Map the world](#mapping), choose a GM and take a faction turn."]
      - [3, "[Make robots](#robots) with a stake in the trouble that the map has thrown up."]
      - [4, "Play out their story."]
