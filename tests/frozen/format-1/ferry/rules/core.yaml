values:
  points: 5
  purse: 12
  toll: 0.1
formulas:
  pull(oars): 2d6 + oars
  fare(people): ceil(people * 3 / 2)
tables:
  boats:
    title: Boats
    columns:
      name: {title: Boat}
      seats: {title: Seats}
      takings: {title: Takings, formula: fare(seats)}
    rows:
      - {name: Punt, seats: 3, takings: 5}
      - {name: Barge, seats: 8}
  gear:
    title: Gear
    columns:
      name: {title: Item}
      cost: {title: Cost}
    rows: gear.csv
  weather:
    title: Weather
    roll: 2d6
    columns:
      roll: {title: Roll}
      sky: {title: Sky}
    rows:
      - {roll: 2-4, sky: Fog}
      - {roll: 5-10, sky: Clear}
      - {roll: 11+, sky: Storm}
sheets:
  pilot:
    title: Pilot
    size: a5
    fields:
      name: {type: text}
      boat: {type: choice, from: boats}
      oars: {type: number, range: 1..4}
      nerve: {type: number, range: 1..4}
      soaked: {type: number, range: 0..3, default: 0}
      licensed: {type: flag}
      locker:
        type: list
        from: gear
        lines: 3
        fields:
          count: {type: number, default: 1}
      log: {type: text, lines: 2, optional: true}
    derived:
      stamina: oars * 2 + boat.seats - soaked
      coins: purse - sum(item.cost * item.count for item in locker)
    requires:
      - rule: oars + nerve == points
        message: Share {{ points }} points.
cards:
  gear: {from: gear, size: poker}
