use super::Example;
use crate::words::Text;

pub const ALL: &[Example] = &[
    Example {
        id: "li-hang",
        title: Text("Boxes and balls", "盒子和球"),
        credit: Text("Li Hang, Statistical Learning Methods", "李航《统计学习方法》"),
        story: Text(
            "Three boxes hold red and white balls in different shares. Someone moves between them and draws red, white, red. These are examples 10.2 and 10.3.",
            "三个盒子中红球、白球的比例各不相同。有人在盒子间转移，依次取出红、白、红。这是例 10.2 和例 10.3。",
        ),
        to_try: Text(
            "show the numbers as fractions, then compare the decoders under Decode: they disagree.",
            "把数值显示为分数，再到“解码”中比较各方法：它们的结果并不一致。",
        ),
        noun: None,
        keys: "states=1,2,3&symbols=red,white&pi=0.2,0.4,0.4&A=0.5,0.2,0.3;0.3,0.5,0.2;0.2,0.3,0.5\
            &B=0.5,0.5;0.4,0.6;0.7,0.3&obs=red,white,red&view=evaluate",
        chinese_names: &[("red", "红"), ("white", "白")],
        training_size: (100, 100),
    },
    Example {
        id: "eisner",
        title: Text("Eisner’s ice cream diary", "Eisner 的冰淇淋日记"),
        credit: Text("Eisner, a spreadsheet for forward-backward", "Eisner 的前向-后向算法教学表格"),
        story: Text(
            "A diary says how many ice creams were eaten on each of 33 days, but not whether it was cold (C) or hot (H). The end of the diary is a third state that emits #.",
            "日记记下了 33 天中每天吃了几个冰淇淋，却没写天气是冷（C）是热（H）。日记的结束用生成 # 的第三个状态表示。",
        ),
        to_try: Text(
            "press E step and M step in turn, and watch the hot and cold spells sharpen.",
            "交替点击“E 步”和“M 步”，看冷热时段如何逐渐分明。",
        ),
        noun: Some(Text("ice creams", "冰淇淋数")),
        keys: "states=C,H,STOP&symbols=1,2,3,%23&pi=0.5,0.5,0&A=0.8,0.1,0.1;0.1,0.8,0.1;0,0,1\
            &B=0.7,0.2,0.1,0;0.1,0.2,0.7,0;0,0,0,1\
            &obs=2,3,3,2,3,2,3,2,2,3,1,3,3,1,1,1,2,1,1,1,3,1,2,1,1,1,2,3,3,2,3,2,2,%23&view=learn",
        chinese_names: &[],
        training_size: (300, 34),
    },
    Example {
        id: "ice-cream",
        title: Text("Three days of ice cream", "三天的冰淇淋"),
        credit: Text(
            "Jurafsky and Martin, Speech and Language Processing",
            "Jurafsky、Martin《语音与语言处理》",
        ),
        story: Text(
            "Someone ate 3, 1 and 3 ice creams on hot (H) or cold (C) days. On day 2, C has the larger δ.",
            "某人三天分别吃了 3、1、3 个冰淇淋，天气或热（H）或冷（C）。第二天 C 的 δ 更大。",
        ),
        to_try: Text(
            "step through the backtrace to see why the best path is still H, H, H.",
            "逐步回溯，看看最优路径为何仍是 H、H、H。",
        ),
        noun: Some(Text("ice creams", "冰淇淋数")),
        keys: "states=H,C&symbols=1,2,3&pi=0.8,0.2&A=0.7,0.3;0.4,0.6&B=0.2,0.4,0.4;0.5,0.4,0.1&obs=313\
            &view=decode",
        chinese_names: &[],
        training_size: (100, 100),
    },
    Example {
        id: "ice-cream-2",
        title: Text("Ice cream, with changeable weather", "冰淇淋：多变的天气"),
        credit: Text(
            "Jurafsky and Martin, Speech and Language Processing",
            "Jurafsky、Martin《语音与语言处理》",
        ),
        story: Text(
            "The same three days, under the other transition matrix that is in circulation. The weather changes more readily.",
            "同样的三天，换用流传的另一个转移矩阵。天气更容易变化。",
        ),
        to_try: Text(
            "raise H to H until the cold day drops out of the best path.",
            "调高 H 到 H 的概率，直到冷天从最优路径中消失。",
        ),
        noun: Some(Text("ice creams", "冰淇淋数")),
        keys: "states=H,C&symbols=1,2,3&pi=0.8,0.2&A=0.6,0.4;0.5,0.5&B=0.2,0.4,0.4;0.5,0.4,0.1&obs=313\
            &view=decode",
        chinese_names: &[],
        training_size: (100, 100),
    },
    Example {
        id: "umbrella",
        title: Text("The umbrella world", "雨伞世界"),
        credit: Text("Russell and Norvig, Artificial Intelligence", "Russell、Norvig《人工智能》"),
        story: Text(
            "A guard works underground, and sees only whether the director brings an umbrella. Is it raining?",
            "警卫在地下工作，只能看到主管是否带了伞。外面在下雨吗？",
        ),
        to_try: Text(
            "compare filtering with smoothing on day 1. What does hindsight add?",
            "比较第一天的滤波与平滑结果。事后的信息带来了什么？",
        ),
        noun: None,
        keys: "states=rain,no%20rain&symbols=umbrella,no%20umbrella&pi=0.5,0.5&A=0.7,0.3;0.3,0.7\
            &B=0.9,0.1;0.2,0.8&obs=umbrella,umbrella,no%20umbrella,umbrella,umbrella&view=decode\
            &panel=decoders",
        chinese_names: &[
            ("rain", "下雨"),
            ("no rain", "无雨"),
            ("umbrella", "带伞"),
            ("no umbrella", "没带伞"),
        ],
        training_size: (100, 100),
    },
    Example {
        id: "tree-rings",
        title: Text("Tree rings", "树木年轮"),
        credit: Text("Stamp, A Revealing Introduction to HMMs", "Stamp 的隐马尔可夫模型导论"),
        story: Text(
            "Small, medium and large rings hint at whether years long ago were hot (H) or cold (C). Four rings allow 16 paths.",
            "小（S）、中（M）、大（L）的年轮暗示着久远的年份是热（H）是冷（C）。四圈年轮共有 16 条路径。",
        ),
        to_try: Text(
            "sort the paths by probability. How much of the total does the best one hold?",
            "按概率给路径排序。最优的一条占总和的多少？",
        ),
        noun: Some(Text("rings", "年轮")),
        keys: "states=H,C&symbols=S,M,L&pi=0.6,0.4&A=0.7,0.3;0.4,0.6&B=0.1,0.4,0.5;0.7,0.2,0.1&obs=SMSL\
            &view=evaluate&panel=paths",
        chinese_names: &[],
        training_size: (100, 100),
    },
    Example {
        id: "rabiner",
        title: Text("A visible weather chain", "可见的天气链"),
        credit: Text("Rabiner, 1989 tutorial", "Rabiner 1989 年的教程"),
        story: Text(
            "Here nothing is hidden: each state shows itself. This is the plain Markov chain that an HMM is built on.",
            "这里没有任何隐藏：每个状态都直接可见。这就是隐马尔可夫模型底层的普通马尔可夫链。",
        ),
        to_try: Text(
            "guess how long a sunny spell lasts, then look under “In the long run”.",
            "先猜晴天平均持续几天，再到“长期行为”中查看。",
        ),
        noun: None,
        keys: "states=rain,cloudy,sunny&symbols=rain,cloudy,sunny&pi=0,0,1\
            &A=0.4,0.3,0.3;0.2,0.6,0.2;0.1,0.1,0.8&B=1,0,0;0,1,0;0,0,1\
            &obs=sunny,sunny,sunny,rain,rain,sunny,cloudy,sunny&view=simulate&panel=chain",
        chinese_names: &[("rain", "雨"), ("cloudy", "阴"), ("sunny", "晴")],
        training_size: (100, 100),
    },
    Example {
        id: "gc-content",
        title: Text("GC content", "GC 含量"),
        credit: Text(
            "Borodovsky and Ekisheva, Problems and Solutions",
            "Borodovsky、Ekisheva 的生物序列分析习题集",
        ),
        story: Text(
            "A stretch of DNA switches between high (H) and low (L) shares of G and C. Which bases belong to which?",
            "一段 DNA 在 GC 含量高（H）与低（L）的区域间切换。哪些碱基属于哪种区域？",
        ),
        to_try: Text(
            "compare the decoders: the best state at each step switches far more often.",
            "比较各解码方法：逐步最可能的状态切换得频繁得多。",
        ),
        noun: Some(Text("bases", "碱基")),
        keys: "states=H,L&symbols=A,C,G,T&pi=0.5,0.5&A=0.5,0.5;0.4,0.6&B=0.2,0.3,0.3,0.2;0.3,0.2,0.2,0.3\
            &obs=GGCACTGAA&view=decode",
        chinese_names: &[],
        training_size: (100, 100),
    },
    Example {
        id: "fever",
        title: Text("Healthy or feverish", "健康还是发烧"),
        credit: Text("Wikipedia, Viterbi algorithm", "维基百科“维特比算法”"),
        story: Text(
            "A doctor hears only how a patient feels: normal, then cold, then dizzy. When did the fever begin?",
            "医生只能听病人描述感觉：先是正常，然后发冷，最后头晕。病人是何时开始发烧的？",
        ),
        to_try: Text("replace “cold” with ? for a missed visit.", "把“发冷”换成 ?，表示那天没有就诊。"),
        noun: None,
        keys: "states=Healthy,Fever&symbols=normal,cold,dizzy&pi=0.6,0.4&A=0.7,0.3;0.4,0.6\
            &B=0.5,0.4,0.1;0.1,0.3,0.6&obs=normal,cold,dizzy&view=decode",
        chinese_names: &[
            ("Healthy", "健康"),
            ("Fever", "发烧"),
            ("normal", "正常"),
            ("cold", "发冷"),
            ("dizzy", "头晕"),
        ],
        training_size: (100, 100),
    },
    Example {
        id: "chores",
        title: Text("Walk, shop, clean", "散步、购物、打扫"),
        credit: Text("Wikipedia, Hidden Markov model", "维基百科“隐马尔可夫模型”"),
        story: Text(
            "A friend walks, shops or cleans, depending on the weather where they live. You hear only what they did.",
            "朋友会根据当地天气选择散步、购物或打扫，而你只知道他做了什么。",
        ),
        to_try: Text(
            "check that Forward and Backward give the same total.",
            "验证前向算法与后向算法的结果相同。",
        ),
        noun: None,
        keys: "states=Rainy,Sunny&symbols=walk,shop,clean&pi=0.6,0.4&A=0.7,0.3;0.4,0.6\
            &B=0.1,0.4,0.5;0.6,0.3,0.1&obs=walk,shop,clean&view=evaluate",
        chinese_names: &[
            ("Rainy", "雨"),
            ("Sunny", "晴"),
            ("walk", "散步"),
            ("shop", "购物"),
            ("clean", "打扫"),
        ],
        training_size: (100, 100),
    },
];
