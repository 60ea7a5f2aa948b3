values:
  feature_rolls: 2

tables:
  city:
    title: What was this city?
    roll: d6
    columns: {roll: d6, text: It was}
    rows:
      - [1, "A megacity on one of Earth's coasts."]
      - [2, "A colony of asteroid miners out by Jupiter, its living modules strung across the void on thin steel spans."]
      - [3, "A city under a Martian dome."]
      - [4, "A generation ship, carrying its colonists ever farther from Earth."]
      - [5, "A vast warren dug through the planet's crust, all the way down to the magma."]
      - [6, "A walled town of the Middle Ages, ringed by woods where giant spiders and unicorns live."]

  ruin:
    title: Why did it fall?
    roll: d6
    columns: {roll: d6, text: The cause}
    rows:
      - [1, "The environment failed, catastrophically."]
      - [2, "A plague swept through. The dead lie all around."]
      - [3, "The streets turned to bloodshed. The dead lie all around."]
      - [4, "The economy gave way."]
      - [5, "Everyone left, in good order and for no clear reason."]
      - [6, "The gods had a hand in it."]

  still_works:
    title: What still works?
    roll: d6
    columns: {roll: d6, text: Still running}
    rows:
      - [1, "A maze of pneumatic tubes that carries messages."]
      - [2, "Public transport of a strange but handy kind: teleportation rings, say, or space gondolas."]
      - [3, "The municipal computer network, which has kept control of a few elevators and some of the security."]
      - [4, "The antigravity that keeps certain buildings in the air."]
      - [5, "Remote viewing, for anyone who can reach one of the city's command centers."]
      - [6, "The enforcement robots, who still act as one force."]

  here_now:
    title: What is here now?
    roll: d6
    columns: {roll: d6, text: The city holds}
    rows:
      - [1, "A flood, which races through the low districts."]
      - [2, "Rampant jungle, all vines and outsized plants."]
      - [3, "Mutants, whose ancestors were the citizens."]
      - [4, "Beasts out of fable. Yes, that includes unicorns."]
      - [5, "Humans at the end of their rope, struggling to stay alive and rebuild."]
      - [6, "Wreckage, ruin and a sense of doom."]

  junk:
    title: Junk
    roll: d6
    columns: {roll: d6, text: You turn up}
    rows:
      - [1, "A poster urging you to vote for someone."]
      - [2, "Banknotes, gone soft with rot."]
      - [3, "An old map of the transit lines, torn down the middle. The rest is missing."]
      - [4, "Liquor, in a bottle that was never opened."]
      - [5, "A visitor's guide to the local sights."]
      - [6, "The instructions for some device."]

  good_stuff:
    title: Good stuff
    roll: d6
    columns:
      roll: d6
      tool: {title: You turn up, from: tools}
      power: {title: Power, type: text, formula: tool.power}
      dice: {title: Dice, formula: tool.dice, blank: "—"}
    rows:
      - {roll: 1, tool: Circular saw}
      - {roll: 2, tool: Grapple cable}
      - {roll: 3, tool: Jackhammer}
      - {roll: 4, tool: Keycard encoder}
      - {roll: 5, tool: Hang glider}
      - {roll: 6, tool: Hoverboard}

  factions:
    title: Factions
    roll: d6
    columns: {roll: d6, text: You meet}
    rows:
      - [1, "Mutants who scavenge as a pack."]
      - [2, "A fanatical tribe whose god is an ancient machine that partly works."]
      - [3, "Plain folk who grow their crops on the rooftops."]
      - [4, "An intricate society of cleaning robots. Mother has not noticed them yet."]
      - [5, "Archivists who will stop at nothing to save the city's historic places."]
      - [6, "The zookeepers."]

  loners:
    title: Loners
    roll: d6
    columns: {roll: d6, name: Name, text: Who they are}
    rows:
      - [1, "A'har", "A wandering merchant who seems part cat and part human."]
      - [2, R7X, "A robot built to service air shafts, and then forgotten. It sells what it knows, and now and then a piece of technology."]
      - [3, Sagewind, "A self-styled wizard, perhaps a little mad, whose tricks are surprisingly good."]
      - [4, Maggie, "The tower's only remaining librarian, who gathers books and guards them ferociously."]
      - [5, Kynan, "A fighter, perhaps a little mad, and the self-appointed champion of the city's small creatures."]
      - [6, A cloaked shadow, "A shape glimpsed down alleys and through fogged glass. It says that it knows the story of the fall, and that Mother was the cause."]
