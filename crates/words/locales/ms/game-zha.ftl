zha_plane = Pesawat
zha_human = Manusia
zha_bomb = Bom
zha_tip = Kalahkan isyarat lawan semasa menyerang untuk mengurangkan nyawanya.
zha_lesson_1_ask = Anda menyerang dahulu, dengan dua isyarat kerana anda ada dua nyawa. Saya akan tunjuk dua Manusia. Pilih Pesawat dan Bom, kemudian Sahkan.
zha_lesson_1_hint = Hanya Pesawat mengalahkan Manusia. Pilih Pesawat, kemudian Bom, kemudian Sahkan.
zha_lesson_1_praise = Pesawat mengalahkan Manusia, jadi saya hilang satu nyawa. Bom anda hanya mengalahkan Pesawat, jadi tiada yang kena.
zha_lesson_2_ask = Kini saya menyerang, dengan satu isyarat untuk satu nyawa saya. Syy: isyaratnya Pesawat. Pilih dua isyarat yang tidak kalah kepada Pesawat.
zha_lesson_2_hint = Pesawat saya akan mengalahkan Manusia anda, dan anda hilang satu nyawa. Pilih Pesawat dan Bom sahaja.
zha_lesson_2_praise = Selamat! Hanya pihak yang bertahan boleh kena, jadi isyarat anda tadi tidak menjejaskan saya.
zha_lesson_3_ask = Giliran anda menyerang. Saya menyorokkan Bom. Isyarat apa mengalahkannya? Jadikan itu salah satu isyarat anda, dan ambil nyawa terakhir saya.
zha_lesson_3_hint = Hanya Manusia mengalahkan Bom. Pilih Manusia sebagai salah satu isyarat anda.
zha_lesson_3_praise = Anda menang! Dalam perlawanan sebenar, lawan tidak akan memberitahu isyaratnya, jadi perhatikan tabiatnya.
zha_how_pick_title = Pilih satu isyarat bagi setiap nyawa
zha_how_pick = Anda bermula dengan dua nyawa. Setiap pusingan, anda berdua memilih secara rahsia satu isyarat bagi setiap nyawa yang tinggal. Isyarat yang sama boleh dipilih dua kali.
zha_how_beats_title = Siapa kalahkan siapa
zha_how_beats = Pesawat mengalahkan Manusia, Manusia mengalahkan Bom, dan Bom mengalahkan Pesawat.
zha_how_attack_title = Bergilir menyerang
zha_how_attack = Hanya pihak yang bertahan boleh kena. Setiap isyarat penyerang menumbangkan satu isyarat yang kalah kepadanya. Satu isyarat tumbang, satu nyawa hilang. Dua Pesawat lawan Manusia dan Bom mengambil satu nyawa.
zha_versus = lwn
zha_how_win_title = Bertahan hingga akhir
zha_how_win = Jika kedua-dua nyawa hilang, anda tersingkir. Selepas 100 pusingan, keputusannya seri.
zha_chant = Zha… zha… zha!
zha_signs = Isyarat
zha_lock_it_in = { $signs }. Sahkan!
zha_sign_beats_sign = { $winner } kalahkan { $loser }!
zha_double_knockout = Dua-dua tumbang!
zha_card_empty = Belum pilih isyarat
zha_card_secret = Isyarat rahsia
zha_card_fallen = { $sign }, tumbang
zha_role_attack = Serang
zha_role_attacked = Menyerang
zha_role_defend = Tahan
zha_role_defended = Bertahan
zha_beats = atasi { $sign }
zha_attacks = { $is_you ->
    [yes] Anda menyerang!
   *[no] { $name } menyerang!
}
zha_is_safe = { $is_you ->
    [yes] Anda selamat!
   *[no] { $name } selamat!
}
zha_prompt_attack = Anda menyerang. Pilih { $count } isyarat.
zha_prompt_defend = Anda bertahan. Pilih { $count } isyarat.
zha_more_to_attack = { $signs }, dan { $more } lagi untuk menyerang.
zha_more_to_defend = { $signs }, dan { $more } lagi untuk bertahan.
zha_nobody_was_hurt = Tiada yang kena.
zha_you_lost_lives = Anda hilang { $count } nyawa.
zha_lost_lives = { $name } hilang { $count } nyawa.
zha_attacked_with = { $is_you ->
    [yes] Anda menyerang { $defence } dengan { $attack }.
   *[no] { $name } menyerang { $defence } dengan { $attack }.
}
zha_when_attacking = Menyerang dengan { $lives } nyawa berbanding { $theirs }
zha_when_defending = Bertahan dengan { $lives } nyawa berbanding { $theirs }
zha_lives = { $player }: { $count } nyawa
