use super::Example;
use crate::words::Text;

pub const FIRST: &[Example] = &[
    Example {
        id: "casino",
        title: Text("Dishonest casino", "作弊的赌场"),
        credit: Text("After Durbin et al.", "改编自 Durbin 等"),
        story: Text(
            "A casino now and then swaps its fair die for a loaded one that shows 6 half the time. You see only the rolls. Can you tell when it was cheating?",
            "赌场不时把均匀的骰子换成灌铅骰子，后者有一半的机会掷出 6。你只能看到点数，能判断它何时在作弊吗？",
        ),
        to_try: Text(
            "drag the loaded die’s 6 down towards 1/6, and watch Viterbi lose the trail.",
            "把灌铅骰子掷出 6 的概率拖向 1/6，看维特比算法如何失去线索。",
        ),
        noun: Some(Text("rolls", "点数")),
        keys: "states=Fair,Loaded&symbols=1,2,3,4,5,6&pi=0.5,0.5&A=0.99,0.01;0.02,0.98\
            &B=1/6,1/6,1/6,1/6,1/6,1/6;0.1,0.1,0.1,0.1,0.1,0.5&seed=4&len=800&seqs=1&init=random",
        chinese_names: &[("Fair", "均匀"), ("Loaded", "灌铅")],
        training_size: (100, 800),
    },
    Example {
        id: "weather",
        title: Text("Weather and mood", "天气与心情"),
        credit: Text("", ""),
        story: Text(
            "A friend lives far away and tells you only their mood. They are usually happy on sunny days, and less so in the rain. How likely is what they told you?",
            "远方的朋友只告诉你每天的心情。晴天他通常很开心，雨天则不然。他说的这串心情有多大可能出现？",
        ),
        to_try: Text(
            "step through the trellis, then check its total under Every path.",
            "逐步计算网格图，再到“穷举路径”中核对结果。",
        ),
        noun: None,
        keys: "states=Sunny,Rainy&symbols=happy,unhappy&pi=0.7,0.3&A=0.8,0.2;0.5,0.5&B=0.8,0.2;0.4,0.6\
            &obs=happy,happy,unhappy&view=evaluate",
        chinese_names: &[("Sunny", "晴"), ("Rainy", "雨"), ("happy", "开心"), ("unhappy", "不开心")],
        training_size: (100, 100),
    },
    Example {
        id: "bad-week",
        title: Text("A bad week", "糟糕的一周"),
        credit: Text("", ""),
        story: Text(
            "The same friend has been unhappy seven days running. Sunny days are the common ones, but the evidence adds up.",
            "同一位朋友连续七天都不开心。晴天本来更常见，但证据在不断累积。",
        ),
        to_try: Text(
            "make the fourth day happy. Is one good day enough to change the weather?",
            "把第四天改成开心。一天的好心情足以改变对天气的判断吗？",
        ),
        noun: None,
        keys: "states=Sunny,Rainy&symbols=happy,unhappy&pi=0.7,0.3&A=0.8,0.2;0.5,0.5&B=0.8,0.2;0.4,0.6\
            &obs=unhappy,unhappy,unhappy,unhappy,unhappy,unhappy,unhappy&view=decode",
        chinese_names: &[("Sunny", "晴"), ("Rainy", "雨"), ("happy", "开心"), ("unhappy", "不开心")],
        training_size: (100, 100),
    },
    Example {
        id: "air-pressure",
        title: Text("Air pressure", "气压"),
        credit: Text("Two moves out of Low are assumed", "低气压的两个转移概率为假定值"),
        story: Text(
            "You have no barometer, only a window. High pressure tends to bring sun, and low pressure rain. What was the pressure on two sunny days?",
            "你没有气压计，只能看窗外。高气压多晴，低气压多雨。连续两个晴天，气压是怎样的？",
        ),
        to_try: Text(
            "Medium leads after day 1. Step on to see why the best path still starts in High.",
            "第一天“中”领先。继续计算，看看最优路径为何仍从“高”开始。",
        ),
        noun: None,
        keys: "states=High,Medium,Low&symbols=sunny,rainy&pi=0.2,0.5,0.3\
            &A=0.7,0.2,0.1;0.3,0.4,0.3;0.1,0.3,0.6&B=0.75,0.25;0.5,0.5;0.25,0.75&obs=sunny,sunny\
            &view=decode",
        chinese_names: &[("High", "高"), ("Medium", "中"), ("Low", "低"), ("sunny", "晴"), ("rainy", "雨")],
        training_size: (100, 100),
    },
    Example {
        id: "durbin-casino",
        title: Text("Durbin’s 300 rolls", "Durbin 的 300 次掷骰"),
        credit: Text("Durbin et al., Biological Sequence Analysis", "Durbin 等《生物序列分析》"),
        story: Text(
            "These are the 300 rolls of figure 3.5, with the die that really made each: F is fair and L is loaded. The even start is assumed.",
            "这是原书图 3.5 的 300 次掷骰及每次实际使用的骰子：F 为均匀，L 为灌铅。初始概率假定各半。",
        ),
        to_try: Text(
            "zoom in on the loaded stretch that Viterbi misses, and count its sixes.",
            "放大维特比漏掉的那段灌铅区间，数一数其中有几个 6。",
        ),
        noun: Some(Text("rolls", "点数")),
        keys: "states=F,L&symbols=1,2,3,4,5,6&pi=0.5,0.5&A=0.95,0.05;0.1,0.9\
            &B=1/6,1/6,1/6,1/6,1/6,1/6;0.1,0.1,0.1,0.1,0.1,0.5\
            &obs=315116246446644245311321631164152133625144543631656626566666651166453132651245636664631\
            63666316232645523626666662515163122255544166656656356432436413151346514635341112641462625335\
            63661636664662325344136616611632525624622552652522664353533362331216253644144323351632436336\
            65562466662632666612355245242\
            &truth=FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFLLLLLLLLLLLLLLLLLLLLLFFFFFFFFFFFFLLLLLLL\
            LLLLLLLLLFFFLLLLLLLLLLLLLLFFFFFFFFFFFFFFFFFLLLLLLLLLLLLLFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\
            FLLLLLLLLLLFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFLL\
            LLLLLLLLLLLLLLLLLLLLFFFFFFFFFFF",
        chinese_names: &[],
        training_size: (100, 300),
    },
    Example {
        id: "blank",
        title: Text("A new model", "新建模型"),
        credit: Text("Start from nothing", "从零开始"),
        story: Text(
            "Use + State and + Symbol to get the size that you want, and “Rename, remove” for the names. Then type each row, or paste a whole matrix into a cell.",
            "用“+ 状态”和“+ 符号”调整大小，用“改名、删除”设置名称。然后逐行输入，或把整个矩阵粘贴到任一单元格。",
        ),
        to_try: Text("type your observations in the data bar.", "在数据栏中输入你的观测序列。"),
        noun: None,
        keys: "states=1,2&symbols=a,b&obs=&view=evaluate",
        chinese_names: &[],
        training_size: (100, 100),
    },
];

pub const RECOGNITION: &[Example] = &[
    Example {
        id: "words",
        title: Text("Recognising words", "识别单词"),
        credit: Text("Made-up sounds", "虚构的语音"),
        story: Text(
            "Each word has a model that moves left to right through its sounds, lingering on some and now and then mishearing one. A recogniser picks the word whose model finds the sounds likeliest.",
            "每个英文单词都有一个从左到右的模型，依次经过它的各个音，时而拖长，偶尔听错。识别器选出使这串声音概率最大的单词。",
        ),
        to_try: Text(
            "“say” a word with Simulate from it, and see which model claims it.",
            "点击“用它生成数据”来“说”一个单词，看它被识别为哪个单词。",
        ),
        noun: Some(Text("sounds", "语音")),
        keys: "symbols=w,ah,n,t,oo,ai,s,ee&name=one&states=w,ah,n&pi=1,0,0&A=0.65,0.35,0;0,0.65,0.35;0,0,1\
            &B=0.8,0.02,0.02,0.02,0.08,0.02,0.02,0.02;0.02,0.8,0.02,0.02,0.02,0.08,0.02,0.02;0.02,0.02,0\
            .8,0.08,0.02,0.02,0.02,0.02&m2_name=two&m2_states=t,oo&m2_pi=1,0&m2_A=0.65,0.35;0,1\
            &m2_B=0.02,0.02,0.02,0.8,0.02,0.02,0.08,0.02;0.08,0.02,0.02,0.02,0.8,0.02,0.02,0.02\
            &m3_name=nine&m3_states=n,ai,n2&m3_pi=1,0,0&m3_A=0.65,0.35,0;0,0.65,0.35;0,0,1\
            &m3_B=0.02,0.02,0.8,0.08,0.02,0.02,0.02,0.02;0.02,0.08,0.02,0.02,0.02,0.8,0.02,0.02;0.02,0.0\
            2,0.8,0.08,0.02,0.02,0.02,0.02&m4_name=see&m4_states=s,ee&m4_pi=1,0&m4_A=0.65,0.35;0,1\
            &m4_B=0.02,0.02,0.02,0.08,0.02,0.02,0.8,0.02;0.02,0.02,0.02,0.02,0.02,0.08,0.02,0.8&seed=1\
            &len=10&view=evaluate&panel=compare",
        chinese_names: &[],
        training_size: (200, 10),
    },
    Example {
        id: "cpg",
        title: Text("CpG islands", "CpG 岛"),
        credit: Text("Durbin et al., Biological Sequence Analysis", "Durbin 等《生物序列分析》"),
        story: Text(
            "In most human DNA, C is seldom followed by G; in the islands near genes, it often is. Here are the book’s two chains and two made-up stretches. Nothing is hidden: each state emits its own letter.",
            "人类 DNA 中 C 之后很少是 G，但在基因附近的 CpG 岛中却很常见。这里是书中的两条链和两段虚构的序列。此处没有隐藏：每个状态只生成自己的字母。",
        ),
        to_try: Text(
            "type CGCGCG on a new line, then GCATGCAT. Which model wins each, and why?",
            "另起一行输入 CGCGCG，再试 GCATGCAT。各是哪个模型胜出？为什么？",
        ),
        noun: Some(Text("bases", "碱基")),
        keys: "states=A,C,G,T&symbols=A,C,G,T&pi=0.25,0.25,0.25,0.25\
            &A=0.3,0.205,0.285,0.21;0.322,0.298,0.078,0.302;0.248,0.246,0.298,0.208;0.177,0.239,0.292,0.\
            292&B=1,0,0,0;0,1,0,0;0,0,1,0;0,0,0,1&name=background&m2_name=island&m2_states=A,C,G,T\
            &m2_pi=0.25,0.25,0.25,0.25\
            &m2_A=0.18,0.274,0.426,0.12;0.171,0.368,0.274,0.188;0.161,0.339,0.375,0.125;0.079,0.355,0.38\
            4,0.182&m2_B=1,0,0,0;0,1,0,0;0,0,1,0;0,0,0,1\
            &obs=GCGCGGCCGCTGCGCCAGCGGCGC;ATTTAGCATGAATTCTGAAATCAT&view=evaluate&panel=compare",
        chinese_names: &[],
        training_size: (20, 1000),
    },
];
