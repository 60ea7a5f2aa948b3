sheet: foe
name: Ogre
