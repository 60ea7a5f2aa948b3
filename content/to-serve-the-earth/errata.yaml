- where: Better Special Parts (Hardened)
  said: Hardened is listed as its own prerequisite, so no part could ever have it.
  ruling: "It requires [Sturdy]{= upgrades['Hardened'].needs.name}, the step before it."
- where: Faction Facilities, and Faction Actions
  said: Growth facilities, attacks and Grow bonuses give factions a stat called Force.
  ruling: "The stat is [Power]{= units['Soldiers'].rolls}, as on the Faction card. Only robots have Force."
- where: Consequences
  said: Any catastrophe is said to pay 2 Darma or more.
  ruling: "One Problem can cause a catastrophe, and earns [0]{= darma_for(1)} by itself. The promise holds from [four]{= 2 * problems_per_darma} Problems up. The ordinary rate applies."
- where: Better Special Parts (One-time)
  said: The target number falls from 4 to 2, although dice normally score on 5 or 6.
  ruling: "Both figures are numbers to beat. With One-time, Action Dice score on {{ one_time_target }} or more."
- where: Faction Actions (Move and Consequences)
  said: Problems cancel victories singly, whereas the basic rules have them lower the result by levels.
  ruling: >-
    Both stand. These [two]{= len(netted_rolls)} rolls are exceptions. A Consequences roll that comes out even has no effect.
- where: The System, Better Special Parts, and Faction Territory
  said: Trouble Dice are also called Problem Dice, One-time is also One-shot, and Unexplored land is also Unknown. Victories are sometimes successes.
  ruling: Each pair means one thing. This book says Trouble Dice, One-time, Unexplored and victories.
- where: Better Special Parts (new parts)
  said: A new part may begin with any upgrade, yet several upgrades have prerequisites. Nothing says what a part loses with its Value.
  ruling: Prerequisites always apply. Value counts upgrades, so a lost point removes one that no other requires.
- where: Better Special Parts (Never Fails)
  said: A victory replaces two dice, with no word on a part that is also Extreme.
  ruling: "Such a part gives the victory and its [one]{= part_dice(['Enhances', 'Powerful', 'Extreme', 'Never Fails'])} remaining die."
- where: Better Special Parts (Reliable), and Running Conflict
  said: Parts remove Trouble Dice, yet every roll should have at least one.
  ruling: The minimum governs what the GM hands out. A part may then remove those dice, even the last.
- where: The System (Darma)
  said: Every second Problem earns Darma, without saying whether the count spans rolls.
  ruling: It does. An odd Problem waits for the next.
- where: Consequences (being totaled)
  said: A robot is totaled by having more Trouble Dice than real points in all three stats.
  ruling: Compare each stat with its own lasting Trouble. The robot is totaled only when every one is outnumbered.
- where: Mapping Continued
  said: A faction has a work unit for each point of Membership, but starts with only one assembled.
  ruling: Membership is the number that it can field. Those after the first must be constructed.
