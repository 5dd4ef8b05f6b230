//! The filter for offensive names. It knows the languages that Recess speaks, and would rather miss a
//! rude name than refuse a real one. Filters that match loosely refuse names such as Kumar, Hoffman and
//! Nasir. A word that is rude in one language and a name in another, such as Concha, is left out.

use unicode_normalization::char::is_combining_mark;

/// Found in no real name, so they are refused even inside a word. Each line is one language.
const ANYWHERE: &str = "
    arsehole asshole ballsack bastard bitch blowjob bollock bullshit butthole cocksuck dickhead dumbass faggot fuck handjob hitler jackass masturbat nigga nigger orgasm paedophil pedophil pornhub pussy retarded shitface shithead shitty testicle vagina wanker whore
    傻逼 傻屄 煞笔 操你 肏 他妈的 他媽的 你妈的 你媽的 草泥马 鸡巴 雞巴 婊子 王八蛋 贱人 賤人 屌你 干你娘 幹你娘 狗日的 阴茎 阴道 强奸 強姦 希特勒 纳粹 caonima kaninabu
    pukimak haramjadah
    புண்டை தேவடியா தேவிடியா தாயோளி ஊம்பு thevidiya thevadiya
    chingada gilipolla hijodeputa hijueputa maricón mierda pendejo pendeja";

/// Parts of real names, such as Yamashita and Scunthorpe, so they are refused only as whole words.
const AS_WORDS: &str = "
    anal anus arse ass boob chink cock cum cunt dildo fag fck fuk gook jizz kkk nazi paki penis piss porn porno rape rapist retard sex sexy shit shite slut spic tits tranny twat wank
    cheebai chibai cibai lanjiao
    bangsat butoh kontol lancau pantat pepek puki
    ஓத்தா கூதி koothi oombu pundai thayoli
    cabrón coño culo follar puta zorra";

pub fn is_offensive(name: &str) -> bool {
    let words = words(name);
    // Words are judged apart, or the end of one name and the start of the next could spell something.
    // Letters that are merely spaced out are judged together.
    let is_spaced_out = words.iter().all(|word| word.chars().count() <= 2);
    words.iter().any(|word| is_rude(word)) || (is_spaced_out && is_rude(&words.concat()))
}

/// Split at whatever is not a letter or a stand-in for one, and before a capital that follows a small letter.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for character in name.chars() {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    let is_gap = |character: char| !(is_letter(character) || "$!0123456789".contains(character));
    spaced.to_lowercase().split(is_gap).filter(|word| !word.is_empty()).map(Into::into).collect()
}

/// Tamil's marks are parts of its letters.
fn is_letter(character: char) -> bool {
    character.is_alphabetic() || is_combining_mark(character)
}

fn is_rude(word: &str) -> bool {
    let undisguise = |character| match character {
        '0' => 'o',
        '1' | '!' => 'i',
        '3' => 'e',
        '4' => 'a',
        '5' | '$' => 's',
        '7' => 't',
        letter => letter,
    };
    let is_listed = |word: &str| {
        ANYWHERE.split_whitespace().any(|rude| word.contains(rude))
            || AS_WORDS.split_whitespace().any(|rude| {
                word.strip_prefix(rude).is_some_and(|rest| rest.is_empty() || rest == "s")
            })
    };
    // A word that is mostly digits, such as the pupil number P155, is not a disguise.
    let digits = word.chars().filter(char::is_ascii_digit).count();
    let may_be_disguised = 2 * digits <= word.chars().count();
    (may_be_disguised && is_listed(&word.chars().map(undisguise).collect::<String>()))
        || is_listed(word.trim_matches(|character| !is_letter(character)))
}
