sheet: pilot
name: Odo
boat: Punt
oars: 3
nerve: 2
licensed: false
locker: [Rope]
stamina: 9
