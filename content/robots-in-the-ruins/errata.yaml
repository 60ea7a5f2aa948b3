- where: Tools, and Dice Notes
  said: The rules for tools have a red die surge on 4 or more. The notes for the Ref have it surge only on a 6. The scanner example fits both.
  ruling: "A red die surges on {{ surge_face }} or more, which is [half]{= surge_chance} the time. The rule itself outranks a reminder of it in the notes."
- where: Play Scenario 7
  said: Bob's repair roll of 4, 3, 3 and 1 against res 10 is called a narrow success.
  ruling: "It fails. Activating takes all [four]{= dice_spent(repair_roll, repair_res)} dice, so his FX is [0]{= fx(repair_roll, repair_res)} and the circuit stays marked."
- where: Dice Notes
  said: No roll uses more than 10 dice.
  ruling: "There is no such limit. A Build, a module and a tool can come to [11 dice]{= largest_pool}, and boosts and Static add more."
- where: Character Features, and Improving Your Robot
  said: Builds run from 1 to 3, yet the upgrade that raises one names no limit.
  ruling: "Upgrades cannot take a Build above {{ max_build }}."
- where: What Do You Find?
  said: The hang glider and the hoverboard are given no rating.
  ruling: They add no dice, and fill slots as ordinary or bulky things do. The glider needs no charge.
- where: EC, HP, MO, Damage (resting)
  said: Each morning's rolls are added to HP and MO, with no word on what becomes of yesterday's.
  ruling: They do not carry over. Energy is routed anew each day, and MO, which is never spent, would otherwise grow without end.
- where: EC, HP, MO, Damage (repairs)
  said: Repairs are limited both to a circuit each night and to a circuit for each robot, by each robot, in each rest.
  ruling: "A damaged robot clears {{ repairs_per_rest }} BC a night at most, whoever makes the test."
- where: Action Contexts (dodging)
  said: Defense is a test of SEN, and dodging is a reaction, but the examples add the Dodge module without spending one.
  ruling: The Dodge module applies to any defense. The reaction is separate, and adds a boost.
- where: Action Contexts (initiative)
  said: Initiative is a test of SEN, but it has no res, and enemies have no SEN to roll.
  ruling: The original has no rule for either, so the Ref decides.
- where: Rolling the Dice
  said: Each Static die left in a pool does damage, but it is not said whether several make one incident.
  ruling: Each die deals its own damage, so each is an incident.
- where: Tools
  said: Charges are lost to surges in tests, and some charged tools are never used in a test.
  ruling: The original gives such tools no other way to run down, and this edition adds none.
