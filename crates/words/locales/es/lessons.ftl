lesson_fresh_clock = Sin prisa: aquí tienes un reloj nuevo, y seguimos desde el mismo paso.
lesson_all_done = Eso es todo. ¡Muy bien!
lesson_time_up = Se acabó el tiempo.
