sheet: pilot
name: Inès
boat: Barge
oars: 1
nerve: 4
soaked: 2
licensed: true
locker: [Lantern, {name: Rope, count: 3}]
log: "Night 1: fog."
