certificate_title = Sijil Ujian 10 Kekunci
certificate_gone = Sijil itu tidak wujud
certificate_gone_detail = Pemiliknya mungkin telah menariknya balik, atau alamatnya mungkin salah. Jangan bergantung pada salinan bercetak.
certificate_net = Ketukan bersih sejam
certificate_gross = Ketukan kasar sejam
certificate_speed = { $speed }
certificate_accuracy = Ketepatan
certificate_date = Tarikh ({ $zone })
certificate_day = { $day } { $month ->
    [1] Januari
    [2] Februari
    [3] Mac
    [4] April
    [5] Mei
    [6] Jun
    [7] Julai
    [8] Ogos
    [9] September
    [10] Oktober
    [11] November
   *[12] Disember
} { $year }
certificate_length = Tempoh
certificate_minutes = { $count } minit
certificate_correct = Entri betul
certificate_correct_of = { $correct } daripada { $entries }
certificate_code = Kod QR halaman ini
certificate_checked = Perkara yang disemak
certificate_checked_detail = Laman ini memilih amaunnya, menerima setiap ketukan kekunci, dan mengira sendiri keputusannya. Ujian ini mengambil masa sekurang-kurangnya selama yang dinyatakan. Kelajuan bersih hanya mengira ketukan dalam entri yang betul.
certificate_unchecked = Perkara yang tidak disemak
certificate_unchecked_detail = Tiada siapa mengawasi ujian ini. Laman ini tidak tahu siapa yang menaip, atau sama ada program yang menaip, dan ujian boleh dijeda atau diulang. Nama ditaip selepas ujian.
certificate_scan = Imbas kod ini, atau pergi ke { $address }, dan pastikan butirannya sama.
certificate_for_bot = Bot tidak boleh mendapat sijil.
certificate_too_many = Satu ujian boleh ada { $most } sijil. Tarik balik satu dahulu.
mail_confirm_subject = Sahkan alamat anda untuk Recess
mail_confirm =
    Buka pautan ini dalam masa sehari untuk menambah alamat anda pada akaun Recess "{ $name }":

    { $link }

    Alamat ini digunakan hanya untuk log masuk dan menetapkan semula kata laluan.
    Jika akaun itu bukan milik anda, abaikan e-mel ini.
mail_reset_subject = Tetapkan semula kata laluan Recess anda
mail_reset =
    Buka pautan ini dalam masa sejam untuk memilih kata laluan baharu bagi akaun Recess "{ $name }":

    { $link }

    Pautan ini sah untuk sekali guna. Jika anda tidak memintanya, abaikan e-mel ini: tiada apa-apa yang berubah.
sheet_pupils = Murid
sheet_weeks = Minggu
sheet_questions = Soalan
sheet_keys = Kekunci
column_name = nama
column_number = nombor
column_week = minggu
column_games = permainan
column_questions = soalan
column_right = betul
column_right_share = % betul
column_speed = ketukan sejam
column_trend = % trend
column_overdue = tertunggak
column_concerns = mungkin perlu bantuan
column_subject = ditanya
column_answer = jawapan
column_times = kekerapan
column_missed = salah
column_missed_share = % salah
concern_low_accuracy = Banyak jawapan salah.
concern_falling_scores = Skor merosot.
concern_goal_out_of_reach = Belum mencapai matlamat.
name_made_up = { $animal } { $adjective }
name_adjectives =
    Berani, Ceria, Cerdik, Bijak, Pintar, Pantas, Tangkas, Lincah, Gagah, Perkasa, Hebat, Handal,
    Riang, Gembira, Girang, Mesra, Ramah, Sopan, Santun, Budiman, Mulia, Setia, Jujur, Rajin,
    Tekun, Gigih, Tabah, Cekal, Tenang, Sabar, Cergas, Cekap, Comel, Bertuah, Emas, Bersinar,
    Gemilang, Bestari, Kreatif, Yakin, Unggul, Kilat
animal_otter = Memerang
animal_heron = Bangau
animal_fox = Rubah
animal_panda = Panda
animal_frog = Katak
animal_owl = Pungguk
animal_tiger = Harimau
animal_koala = Koala
animal_rabbit = Arnab
animal_penguin = Penguin
animal_lion = Singa
animal_walrus = Walrus
