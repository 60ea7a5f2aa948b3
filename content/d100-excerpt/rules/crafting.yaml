tables:
  crafting:
    title: Crafting summary
    note: "\\* The work then lasts for one use only."
    columns:
      name: Task
      time: Time Scale
      pool: Opposed RP pool
      challenge: {title: CR, unit: "%"}
      quick_exit: {title: Quick Exit, type: text}
    rows:
      - [Create a blueprint, Always Downtime, Value, 80, No]
      - [Create an item, "Usually Downtime; Narrative Time if one-use", Value, 50, No]
      - [Repair an item, One level below creating it, Value + Toughness lost + Consequences, 20, Yes*]
      - [Adapt an item, One level below creating it, "Value, with the new features", 50, Yes*]
