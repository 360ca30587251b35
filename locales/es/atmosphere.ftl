night-line = 🌫 En algún lugar cruje una puerta. Luego, nada.
    .v2 = 👣 Pasos. Se detienen en cuanto escuchas.
    .v3 = 🕯 Queda una luz encendida. Ya no.
    .v4 = 🤫 Un susurro en la oscuridad, y otro que le responde.
    .v5 = 👤 Una sombra se desliza por la pared.
    .v6 = 🔑 Alguien revisa la cerradura por tercera vez.
    .v7 = 💤 Alguien ronca con demasiada convicción.
    .v8 = 🌒 Todo está en calma. A nadie le gusta tanta calma.
