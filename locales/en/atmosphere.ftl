# For a pack with no night lines of its own, so they name no role, place or age.
night-line = 🌫 Somewhere a door creaks, and is still.
    .v2 = 👣 Footsteps. They stop when you listen.
    .v3 = 🕯 One light is still burning. Now it is not.
    .v4 = 🤫 A whisper in the dark, and another in reply.
    .v5 = 👤 A shadow slips along the wall.
    .v6 = 🔑 Someone checks the lock for the third time.
    .v7 = 💤 Someone is snoring a little too convincingly.
    .v8 = 🌒 It is quiet. Nobody likes how quiet it is.
