tenkey_tip = Taip setiap amaun dan tekan Enter, sepantas dan setepat mungkin.
tenkey_net_kph = KPH bersih
tenkey_targets_note = Sasaran dikira dalam ketukan sejam (KPH). Hanya entri betul dikira.
tenkey_lesson_type = Taip amaun di baris bertanda, dengan titiknya tetapi tanpa koma. Kemudian tekan Enter.
tenkey_lesson_slip = Sudah masuk! Tersilap itu biasa. Sengaja mulakan amaun seterusnya dengan digit yang salah.
tenkey_lesson_backspace = Kotak itu memberi amaran. Tekan Backspace untuk memadamnya.
tenkey_lesson_more = Skor anda ialah KPH, iaitu ketukan sejam, daripada amaun yang betul sahaja. Letakkan jari pada 4, 5 dan 6, dan masukkan dua lagi.
tenkey_slip = Tidak sepadan. Taip setiap digit dan titiknya, kemudian tekan Enter.
tenkey_weak_keys = Kekunci lemah: { $digits }
tenkey_gross_kph = KPH kasar
tenkey_accuracy = Tepat
tenkey_correct = Betul
tenkey_correct_of = { $correct }/{ $entries }
tenkey_take_test = Ambil ujian
tenkey_my_progress = Kemajuan dan kekunci lemah
tenkey_how_key = Taip amaun
tenkey_how_key_text = Taip digit dan titiknya, tetapi bukan koma. Backspace membetulkan, dan Enter memasukkannya. Masa bermula pada kekunci pertama anda.
tenkey_how_hand = Kekalkan tangan di baris asas
tenkey_how_hand_text = Letakkan tiga jari pada 4, 5 dan 6. Kekunci 5 ada bonjolan. Setiap jari menjaga lajurnya sendiri, ibu jari menekan 0, dan jari kelengkeng menekan Enter.
tenkey_how_score = Hanya entri betul dikira
tenkey_how_score_text = Skor anda ialah KPH bersih: aksara dan Enter bagi setiap entri betul × 3600 ÷ saat. Iklan kerja biasanya meminta 9,000 hingga 12,000.
tenkey_prompt_start = Masa bermula pada kekunci pertama anda.
tenkey_prompt_no_backspace = Tiada Backspace. Taip, kemudian Enter.
tenkey_prompt_marks = Langkau koma, sempang dan ruang kosong.
tenkey_prompt_amounts = Tanpa koma. Taip, kemudian Enter.
tenkey_amounts = Amaun
tenkey_drill = Latih kekunci lemah
tenkey_no_progress = Ambil ujian, dan kemajuan serta kekunci terlemah anda akan muncul di sini.
tenkey_drill_these = Latih kekunci lemah saya: { $digits }
tenkey_no_weak_keys = Belum ada kekunci yang jelas lemah.
tenkey_daily_bests = Ujian terbaik setiap hari
tenkey_day = Hari
tenkey_tests = Ujian
tenkey_best_kph = KPH terbaik
tenkey_daily_chart = KPH bersih terbaik mengikut hari
tenkey_faster = Anda { $percent }% lebih laju berbanding hari pertama.
tenkey_speed_over_time = Kelajuan mengikut masa
tenkey_your_keys = Kekunci anda
tenkey_how_counted = Cara pengiraan
tenkey_wrong_entries = Entri salah
tenkey_progress = Kemajuan
tenkey_print = Cetak keputusan ini
tenkey_milliseconds = { $mean } ms
tenkey_missed = { $count } salah
tenkey_heat_map = Purata masa untuk mencapai setiap kekunci dari kekunci sebelumnya. Kekunci merah lebih lambat atau lebih kerap salah berbanding yang lain.
tenkey_kph_meaning = KPH ialah ketukan kekunci sejam.
tenkey_none_wrong = Tiada.
tenkey_more_wrong = Dan { $count } lagi.
tenkey_amount = Amaun
tenkey_you_typed = Anda taip
tenkey_certificate = Sijil
tenkey_certificate_offer = Selepas ujian bermasa, anda boleh mencetak sijil kelajuan anda.
tenkey_finding_tests = Mencari ujian anda…
tenkey_certificate_name = Nama pada sijil
tenkey_certificate_name_hint = Nama ini tidak masuk carta juara. Sesiapa yang ada sijil itu boleh melihatnya.
tenkey_make_certificate = Buat sijil
tenkey_test = Ujian
tenkey_certificate_guest = Anda tetamu, jadi hanya pelayar ini boleh menarik balik sijil itu. Daftar akaun supaya sijil itu kekal dalam kawalan anda.
tenkey_withdraw = Tarik balik
tenkey_withdraw_title = Tarik balik sijil ini?
tenkey_withdraw_warning = Kod QR pada setiap salinan bercetak tidak akan berfungsi lagi. Ini tidak dapat dibatalkan.
tenkey_withdraw_no = Simpan sijil
tenkey_withdraw_yes = Ya, tarik balik
tenkey_open_and_print = Buka dan cetak
tenkey_export = Eksport CSV
tenkey_kph = { $speed } KPH
tenkey_guide_first = { $finger ->
    [thumb] { $digit } dengan ibu jari. Langkau koma.
    [index] { $digit } dengan jari telunjuk. Langkau koma.
    [middle] { $digit } dengan jari tengah. Langkau koma.
   *[ring] { $digit } dengan jari manis. Langkau koma.
}
tenkey_guide_digit = { $finger ->
    [thumb] { $digit } dengan ibu jari
    [index] { $digit } dengan jari telunjuk
    [middle] { $digit } dengan jari tengah
   *[ring] { $digit } dengan jari manis
}
tenkey_guide_point = Titik dengan jari manis
tenkey_guide_enter = Enter dengan jari kelengkeng
tenkey_guide_backspace = Backspace, atau tanda tolak pad nombor, dengan jari kelengkeng
tenkey_speed_chart = KPH kasar bagi setiap { $step } saat, dari mula hingga { $seconds } s.
tenkey_adverts = Iklan kerja biasanya meminta 9,000 hingga 12,000.
tenkey_gross_sum = { $name } = { $keystrokes } ketukan × 3600 ÷ { $seconds } s = { $speed }
tenkey_net_sum = { $name } = { $keystrokes } ketukan dalam entri betul × 3600 ÷ { $seconds } s = { $speed }
tenkey_accuracy_sum = { $name } = { $correct } betul ÷ { $entries } entri = { $accuracy }
tenkey_digit_places = { $name }: { $places }
tenkey_digits_typed = Digit ditaip
tenkey_on_numpad = { $count } pada pad nombor
tenkey_on_top_row = { $count } pada baris atas
tenkey_on_screen = { $count } pada pad skrin
