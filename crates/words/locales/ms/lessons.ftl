lesson_fresh_clock = Jangan risau: masa dimulakan semula, dan kita sambung dari langkah yang sama.
lesson_all_done = Itu sahaja. Syabas!
lesson_time_up = Masa tamat.
