circle_menu_title = { $game } dalam bulatan
circle_gather_friends = Kumpul kawan-kawan
circle_play_three_bots = Lawan tiga bot
circle_menu_how_to_play = Cara main
circle_menu_tutorial = Tutorial
circle_menu_wins = Menang bulatan
circle_one_device = Semua bermain pada peranti ini secara bergilir-gilir.
circle_people = Orang
circle_bots = Bot
circle_bots_level = Sehebat mana botnya?
circle_bots_easy = Mudah
circle_bots_medium = Biasa
circle_badge_winner = Menang
circle_badge_out = Tersingkir
circle_badge_locked_in = Disahkan
zha_circle_tip = Isyarat anda menyerang pemain selepas anda dan menangkis pemain sebelum anda.
zha_circle_lesson_1_ask = Dalam bulatan, semua menyerang serentak. Ikut anak panah anda: anda menyerang saya. Syy: saya akan tunjuk dua Manusia. Ambil dua nyawa saya!
zha_circle_lesson_1_hint = Hanya Pesawat mengalahkan Manusia. Pilih Pesawat dua kali, kemudian Sahkan.
zha_circle_lesson_1_praise = Dua-dua kena! Tinggal dua daripada empat nyawa saya.
zha_circle_lesson_2_ask = Isyarat yang sama mesti menangkis pemain sebelum anda. Bot Mudah akan tunjuk dua Bom. Pilih dua isyarat yang tidak kalah kepada Bom.
zha_circle_lesson_2_hint = Bom mengalahkan Pesawat. Pilih Manusia dan Bom sahaja.
zha_circle_lesson_2_praise = Selamat! Perhatikan jiran kiri dan kanan. Pemain terakhir yang masih ada nyawa menang.
zha_circle_how_pick_title = Pilih dua isyarat
zha_circle_how_pick = Anda bermula dengan empat nyawa. Setiap pusingan, semua memilih dua isyarat secara rahsia. Jika tinggal satu nyawa, anda pilih satu sahaja.
zha_circle_how_attack_title = Serang dan bertahan serentak
zha_circle_how_attack = Isyarat anda menyerang pemain selepas anda, dan diserang oleh pemain sebelum anda. Setiap isyarat penyerang menumbangkan satu isyarat yang kalah kepadanya. Satu isyarat tumbang, satu nyawa hilang.
zha_circle_how_win = Jika nyawa habis, anda tersingkir dan bulatan mengecil. Pusingan yang akan menyingkirkan semua pemain tidak dikira.
zha_circle_chant_1 = Zha…
zha_circle_chant_2 = Zha…
zha_circle_chant_3 = ZHA!
zha_circle_everyone_picks = Semua pilih!
zha_circle_all_down = Semua tumbang! Pusingan itu tidak dikira.
zha_circle_you_are_out = Anda tersingkir!
zha_circle_is_out = { $name } tersingkir!
zha_circle_nobody_is_hurt = Tiada yang kena!
zha_circle_is_hit = { $name } kena!
zha_circle_you_missed = Serangan anda meleset.
zha_circle_you_hit = Anda lukakan { $name }!
zha_circle_you_are_safe = Anda selamat.
zha_circle_hit_you = { $name } lukakan anda!
zha_circle_one_more = { $signs }, dan 1 lagi.
zha_circle_void_round = Semua pemain akan tersingkir, jadi pusingan ini tidak dikira.
zha_circle_beat = { $reader ->
    [attacker] { $attack } anda mengalahkan { $defence } milik { $victim }.
    [victim] { $attack } milik { $attacker } mengalahkan { $defence } anda.
   *[neither] { $attack } milik { $attacker } mengalahkan { $defence } milik { $victim }.
}
zha_circle_beat_and_out = { $reader ->
    [attacker] { $attack } anda mengalahkan { $defence } milik { $victim }, dan { $victim } tersingkir.
    [victim] { $attack } milik { $attacker } mengalahkan { $defence } anda, dan anda tersingkir.
   *[neither] { $attack } milik { $attacker } mengalahkan { $defence } milik { $victim }, dan { $victim } tersingkir.
}
thumbs_circle_tip = Teka jumlah ibu jari semua pemain. Betul dua kali, anda menang.
thumbs_circle_lesson_ask = Dalam bulatan, anda meneka ibu jari semua pemain. Syy: saya dan Bot Mudah akan angkat 1 seorang. Sentuh penumbuk anda untuk mengangkat ibu jari, kemudian teka jumlahnya.
thumbs_circle_lesson_hint = Campurkan ibu jari yang anda angkat dengan 2 ibu jari kami. Jika anda angkat 1, teka 3.
thumbs_circle_lesson_praise = Tekaan betul! Kini giliran meneka beralih mengelilingi bulatan. Siapa habis ibu jari dahulu, dia menang.
thumbs_circle_how_raise = Anda bermula dengan dua ibu jari. Setiap pusingan, semua memilih secara rahsia berapa hendak diangkat: tiada, satu atau kedua-duanya.
thumbs_circle_how_call_title = Meneka bergilir-gilir
thumbs_circle_how_call = Peneka juga meneka secara rahsia jumlah ibu jari yang akan diangkat oleh semua pemain. Kemudian pemain seterusnya pula meneka.
thumbs_circle_how_right = Jika tekaannya betul, peneka menyimpan satu ibu jarinya.
thumbs_circle_how_win = Siapa menyimpan kedua-dua ibu jari dahulu, dia menang. Kedudukan yang lain ditentukan oleh baki ibu jari mereka.
thumbs_circle_chant_1 = Satu…
thumbs_circle_chant_2 = Dua…
thumbs_circle_chant_3 = ANGKAT!
thumbs_circle_you_call = Anda meneka!
thumbs_circle_calls = { $name } meneka.
thumbs_circle_up = { $total } diangkat!
thumbs_circle_you_called_it = Tekaan anda betul!
thumbs_circle_called_it = Tekaan { $name } betul!
thumbs_circle_you_called = Anda meneka { $call }.
thumbs_circle_called = { $name } meneka { $call }.
chopsticks_circle_tip = Tepuk mana-mana tangan untuk menambah jari. Cukup lima, mati!
chopsticks_circle_lesson_ask = Dalam bulatan, anda boleh menepuk sesiapa sahaja. Jangan usik saya! Pilih satu tangan anda, dan tepuk satu tangan Bot Mudah.
chopsticks_circle_lesson_hint = Pilih satu tangan di bawah, kemudian satu tangan Bot Mudah di atas sebelah kanan.
chopsticks_circle_lesson_praise = Kini giliran beralih. Jika kedua-dua tangan mati, anda tersingkir. Pemain terakhir yang tinggal menang.
chopsticks_circle_how_title = Dalam bulatan
chopsticks_circle_how = Giliran beralih mengelilingi meja, dan anda boleh menepuk mana-mana tangan. Jika kedua-dua tangan anda mati, anda tersingkir. Pemain terakhir yang tinggal menang.
chopsticks_circle_your_turn = Giliran anda!
chopsticks_circle_prompt_tap = Sekarang tepuk mana-mana tangan.
chopsticks_circle_prompt_tap_named = { $name }, tepuk mana-mana tangan.
zha_circle_players_out = { $count } pemain tersingkir!
zha_circle_players_hit = { $count } pemain kena!
zha_circle_prompt = Pilih { $count } isyarat. Anda menyerang { $target }.
thumbs_circle_in_play = Ada { $count } ibu jari dalam permainan.
thumbs_circle_put_away = { $is_you ->
    [yes] Anda menyimpan satu ibu jari.
   *[no] { $name } menyimpan satu ibu jari.
}
circle_menu_players = Untuk 3 hingga { $most } pemain.
