values:
  die_sides: 10
  action_cost: 1              # the net Success that accomplishes the action
  exertion_cost: 1            # Power Points
  exertion_bonus: 1           # added to the TN
  persistent_rate: 1/2
  multiple_rate: 1/2
  diminishing_step: 1
  restored_per_success: 1     # Attribute points
  ap_per_success: 1
  save_shift_per_success: 1

formulas:
  successes(dice, tn): count((dice)d(die_sides), at_most=tn)
  net_successes(rolled, against): max(rolled - against, 0)
  spare_successes(rolled, against=0): max(rolled - against - action_cost, 0)
  persistent_bonus(spent): floor(spent * persistent_rate)
  multiple_bonus(spent): floor(spent * multiple_rate)
  multiple_persistent_bonus(spent): floor(spent * multiple_rate * persistent_rate)
