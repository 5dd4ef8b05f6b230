shell_description = உலாவியிலேயே நண்பருடன் பள்ளித் திடல் விளையாட்டுகள். பதிவு தேவையில்லை, விளம்பரம் இல்லை.
shell_no_script = Recess-க்கு JavaScript தேவை. அதை இயக்கி, பக்கத்தைப் புதுப்பியுங்கள்.
shell_no_connection = விளையாட்டுகளை ஏற்ற முடியவில்லை. இணையத்தைச் சரிபார்த்து, பக்கத்தைப் புதுப்பியுங்கள்.
shell_no_webassembly = விளையாட்டுகளுக்கு WebAssembly தேவை. இந்த உலாவியில் அது முடக்கப்பட்டுள்ளது. Lockdown Mode, கடுமையான பாதுகாப்பு அமைப்பு அல்லது பள்ளி விதிகள் காரணமாக இருக்கலாம். இந்தத் தளத்துக்கு அதை அனுமதியுங்கள், அல்லது வேறு உலாவியில் முயலுங்கள்.
shell_headline = வாங்க, ஆடலாம்!
shell_pitch = நண்பருக்கு இணைப்பை அனுப்புங்கள், அல்லது சாதனை படையுங்கள். பதிவு தேவையில்லை, விளம்பரம் இல்லை.
shell_play_with_friends = நண்பர்களுடன் ஆடு
shell_join = குறியீட்டுடன் சேர்
shell_parties = விழாக்கள், வகுப்புகள்
shell_games = விளையாட்டுகள்
shell_more_ways = ஆட இன்னும் சில வழிகள்
shell_host_party = விழா நடத்து
shell_host_party_blurb = வகுப்புக்கும் நண்பர் கூட்டத்துக்கும் ஒரே குறியீடு. 200 பேர் வரை. கணக்கு தேவையில்லை.
shell_daily = தினசரி சவால்
shell_daily_blurb = இன்று எல்லாருக்கும் ஒரே ஆட்டங்கள். ஆளுக்கு ஒரு முயற்சி. நாள் தவறாமல் ஆடுங்கள்.
shell_leaderboards = தரவரிசைகள்
shell_most_wins = அதிக வெற்றி
shell_overall = மொத்தம்
shell_ratings = திறன் எண்கள்
shell_high_scores = அதிகப் புள்ளி
shell_replays = மறுகாட்சிகள்
shell_open_replay = கோப்பைத் திற
shell_invitation = { $site } தளத்தில் விளையாட வாருங்கள்
shell_top_wins = அதிக வெற்றி: { $game }
shell_top_ratings = அதிகத் திறன் எண்: { $game }
shell_top_scores = அதிகப் புள்ளி: { $game }
shell_players = { $count ->
    [one] { $count } வீரர்
   *[other] { $count } பேர்
}
shell_players_between = { $least }–{ $most } பேர்
shell_minutes = { $minutes } நிமி
server_unavailable = சேவையகத்தால் இப்போது அதைச் செய்ய முடியாது. சற்று நேரத்தில் முயலுங்கள்.
server_stopping = இந்தச் சேவையகம் நிறுத்தப்படுகிறது.
server_unhealthy = தரவுத்தளம் கிடைக்கவில்லை, எழுத முடியவில்லை அல்லது நிரம்பியது. எது என்று சேவையகப் பதிவேடு சொல்லும்.
server_socket_only = இது WebSocket முகவரி. முன்னால் உள்ள ப்ராக்ஸி upgrade கோரிக்கைகளைக் கடத்த வேண்டும்.
server_socket_text = JSON-ஐ உரையாக அனுப்புங்கள்.
server_socket_size = ஒரு செய்தி { $bytes } பைட் வரை மட்டுமே இருக்கலாம்.
