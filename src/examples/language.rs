//! Examples on text. The texts were written for this app, and their tags and word boundaries are model-labelled.

use super::Example;
use crate::words::Text;
use document::{corpus, link::encode};

/// A tagged or segmented corpus as the keys `obs` and `truth`.
pub fn spell_out(key: &str, corpus: &str) -> String {
    let prefix = if key.starts_with("held_") { "held_" } else { "" };
    let pairs = |line| -> Vec<(&str, &str)> {
        if key.ends_with("tagged") {
            str::split(line, ' ').filter_map(|item| item.rsplit_once('/')).collect()
        } else {
            corpus::segmented(line).collect()
        }
    };
    let [observations, truth] = [0, 1].map(|side| {
        let line = |line| {
            Vec::from_iter(pairs(line).into_iter().map(|(item, tag)| encode([item, tag][side]).to_string()))
                .join(",")
        };
        Vec::from_iter(corpus.split(';').map(line)).join(";")
    });
    format!("{prefix}obs={observations}&{prefix}truth={truth}")
}

const MODEL_LABELLED: Text = Text("A small model-labelled text", "由模型标注的小型语料");

pub const ALL: &[Example] = &[
    Example {
        id: "vowels",
        title: Text("Vowels and consonants", "元音与辅音"),
        credit: Text(
            "After Cave and Neuwirth; a model-written text",
            "仿 Cave 与 Neuwirth 的实验；文本由模型撰写",
        ),
        story: Text(
            "Baum-Welch gets two states and a page of English, letter by letter, and is told nothing about the language. What does it find?",
            "只给 Baum-Welch 两个状态和一页英文字母，不告诉它任何语言知识。它会发现什么？",
        ),
        to_try: Text(
            "look at which letters each learned state takes. Then give it three states under More settings.",
            "看看学到的两个状态各分得哪些字母，再到“更多设置”里改用三个状态。",
        ),
        noun: Some(Text("letters", "字母")),
        keys: "states=1,2&symbols=a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x,y,z,_&text=letters\
            &view=learn&init=random&steps=auto&obs=\
            the_keeper_of_the_harbour_light_had_never_seen_the_ships_he_saved_they_came_at_night_and_in_fog_and_by_\
            morning_they_were_gone_so_he_learned_to_know_them_by_their_sounds_a_low_horn_meant_timber_from_the_north_\
            a_quick_bell_meant_the_fishing_boats_were_running_home_before_a_gale_he_wrote_every_signal_in_a_heavy_\
            book_and_over_the_years_he_began_to_notice_a_pattern_calm_days_followed_calm_days_and_storms_came_in_\
            families_when_his_daughter_visited_from_the_city_she_asked_how_he_could_be_so_certain_about_things_he_\
            had_never_looked_upon_he_said_that_he_was_not_certain_at_all_he_only_knew_which_guess_had_been_right_\
            most_often_she_took_the_book_back_with_her_and_for_a_whole_winter_she_counted_its_lines_at_the_kitchen_\
            table_she_made_one_list_of_what_came_after_what_and_another_of_the_noises_that_each_kind_of_weather_made_\
            by_spring_she_could_name_the_hidden_sky_of_any_page_just_as_well_as_her_father_could_she_sent_him_a_long_\
            letter_to_explain_her_method_and_he_was_amazed_that_a_lazy_habit_of_his_own_could_be_put_into_numbers_\
            then_he_climbed_the_stairs_polished_the_glass_lit_the_lamp_and_listened_again_to_the_dark_water_below",
        chinese_names: &[],
        training_size: (1, 1000),
    },
    Example {
        id: "tagging",
        title: Text("Parts of speech", "词性标注"),
        credit: MODEL_LABELLED,
        story: Text(
            "The words are seen and their parts of speech are hidden. This model was counted from a few model-labelled sentences, in which “fish”, “walk” and “watch” are each both noun and verb.",
            "单词是观测，词性是隐藏状态。这个模型由少量经模型标注的英文句子计数得到，其中 fish、walk 和 watch 都既作名词又作动词。",
        ),
        to_try: Text(
            "type “we fish” and “the fish” as a new sentence, and then a word that it has never seen.",
            "在“新句子”中输入 we fish 和 the fish，再试一个它没见过的单词。",
        ),
        noun: Some(Text("words", "单词")),
        keys: "states=DET,ADJ,NOUN,PRON,VERB,ADP&text=words&unseen=%3Cunk%3E&method=count&pseudo=0.1&counted=1\
            &symbols=the,a,old,small,long,cold,dog,cat,fish,walk,watch,river,children,town,we,they,she,like,sees,eats,swim,in,to,by,%3Cunk%3E\
            &tagged=the/DET children/NOUN watch/VERB the/DET small/ADJ fish/NOUN in/ADP the/DET river/NOUN;\
            we/PRON fish/VERB in/ADP the/DET cold/ADJ river/NOUN;the/DET old/ADJ cat/NOUN eats/VERB a/DET fish/NOUN;\
            they/PRON walk/VERB to/ADP the/DET town/NOUN;we/PRON like/VERB a/DET long/ADJ walk/NOUN;\
            she/PRON sees/VERB the/DET old/ADJ watch/NOUN;the/DET dog/NOUN sees/VERB the/DET cat/NOUN;\
            small/ADJ fish/NOUN swim/VERB by/ADP the/DET town/NOUN;they/PRON watch/VERB the/DET dog/NOUN;\
            children/NOUN like/VERB the/DET walk/NOUN to/ADP the/DET river/NOUN;they/PRON fish/VERB by/ADP the/DET old/ADJ town/NOUN;\
            she/PRON eats/VERB cold/ADJ fish/NOUN;we/PRON swim/VERB in/ADP a/DET river/NOUN\
            &held_tagged=we/PRON watch/VERB the/DET fish/NOUN;the/DET children/NOUN walk/VERB by/ADP a/DET lake/NOUN;\
            they/PRON like/VERB the/DET gold/ADJ watch/NOUN",
        chinese_names: &[],
        training_size: (1, 1),
    },
    Example {
        id: "segmenting",
        title: Text("Cutting Chinese into words", "中文分词"),
        credit: MODEL_LABELLED,
        story: Text(
            "Chinese has no spaces. Tag each character as the Beginning, Middle or End of a word, or a Single one, and the best path cuts the sentence. This model was counted from a few model-labelled sentences.",
            "中文的词与词之间没有空格。把每个字标为词首（B）、词中（M）、词尾（E）或单字词（S），最优路径就给出了分词。这个模型由少量经模型标注的句子计数得到。",
        ),
        to_try: Text(
            "paste 老师喜欢图书馆 as a new sentence. It is in none of the sentences that were counted.",
            "在“新句子”中输入“老师喜欢图书馆”。语料里并没有这句话。",
        ),
        noun: Some(Text("characters", "汉字")),
        keys: "states=B,M,E,S&text=segmented&unseen=%3Cunk%3E&method=count&pseudo=0.1&counted=1\
            &symbols=我,们,在,图,书,馆,学,习,数,老,师,喜,欢,看,他,是,大,生,的,今,天,气,很,好,去,校,计,算,机,用,和,都,了,%3Cunk%3E\
            &segmented=我们 在 图书馆 学习 数学;老师 喜欢 看 书;他 是 大学生;今天 的 天气 很 好;学生 们 去 学校;\
            我 喜欢 计算机;他们 用 计算机 学习;老师 和 学生 都 在 学校;图书馆 的 书 很 好;我 今天 去 了 图书馆;\
            大学 的 老师 很 好;他 在 大学 学 数学;我们 都 喜欢 好 天气\
            &held_segmented=他们 喜欢 学校 的 图书馆;大学生 在 教室 看 书",
        chinese_names: &[],
        training_size: (1, 1),
    },
];
