terms:
  Accessory: A piece of optional hardware, fitted into Slots in your frame.
  Action Points: AP for short. In an extended conflict, you spend them to oppose a roll or to seize the next turn.
  Anthropoid Class: Class for short. How human you look and sound, and so how high you stand in society.
  Attribute: A rating of your hardware. It gives the Target Number of a Test or a Save.
  Auvernais: The resort where the game is set, a court of cloak and sword in which every inhabitant is a robot.
  Core Program: Broad software that every robot has, for physical, mental or social tasks.
  Design Points: The budget with which you buy a robot's parts when you design it.
  Difficulty: A number of your Successes that the task itself cancels, as a rival's roll would.
  Dramatic Control: Spending Inspiration to add a fact to the scene, as if you were the GM.
  Exertion: Spending {{ exertion_cost }} Power to raise the Target Number of a Test or Save by {{ exertion_bonus }}.
  extended conflict: A duel, chase or quarrel that is played blow by blow, in Turn Order.
  Inspiration: >
    The points with which a Spark goes beyond its programming. You may keep a Test die that shows
    {{ inspiration_face }} as Inspiration, in place of a Success.
  Inspiration Roll: A roll of dice drawn from Self Awareness, for something that you were never programmed to do.
  Malfunction: A fault left by real damage. It stays until a mechanic repairs it.
  Perception: The Target Number that your sensors give when they work together.
  Personality Trait: A love, hate or habit, with a rating that can help or hinder your rolls.
  Power: The charge on which you run. You spend it to exert yourself, and must recharge at a station.
  Role: The grip that the Tapestry still has on you. Role and Self Awareness always total {{ awareness_total }}.
  Role Program: A particular skill that came with your part. Its dice are added to those of its Core Program.
  Role Save: The GM's roll against your Role, to see whether your programming overrules what you meant to do.
  Save: A Saving Throw. You roll {{ save_dice }} dice against an Attribute, to withstand what is being done to you.
  Self Awareness: The grip that you have on yourself. You raise it with Inspiration, and Role falls to match.
  Size: Your height and bulk.
  Slot: A mounting for an Accessory. Each takes up {{ slot_spaces }} Space.
  Spark: A robot that has noticed what it is. Every player's character is a Spark.
  Success: A die that shows the Target Number or less. After a Test, you spend your Successes on its results.
  Tapestry: The endless story that the robots of Auvernais were built to act out.
  Target Number:
    meaning: TN for short. The highest face on which a die is a Success.
    avoid: [target value]
  Temporary Loss: >
    The {{ loss_per_failed_die }} points that each failed die of a Save takes from an Attribute, until you buy them
    back with Successes.
  Test: A roll to attempt something uncertain. Your Programs give the dice, and an Attribute gives the Target Number.
  Total Failure: A Save in which every die fails, so that you suffer the whole of the declared effect.
  Turn Order: The queue in which robots act during an extended conflict.
