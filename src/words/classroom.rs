//! Lessons, presenting, sharing, help, and charts in words.

use super::Text;
use document::{Part, Secret};

words! {
    welcome: "A hidden Markov model, live: change any number in the model, and every result follows.", "这是一个可以动手改的隐马尔可夫模型：修改模型中的任何数字，所有结果都会随之更新。";
    take_a_lesson: "Take a lesson", "跟着课程学";
    lessons: "Lessons", "课程";
    lesson: "Lesson", "本课";
    minutes(count): "{count} min", "{count} 分钟";
    class_plan(lessons, taught, left): "★ A 90-minute class: lessons {lessons} take {taught} minutes, which leaves {left} for Practise. Your own work comes back when you leave a lesson.",
        "★ 90 分钟课堂建议：第 {lessons} 课共 {taught} 分钟，余下 {left} 分钟做练习。退出课程后会回到你自己的内容。";
    predict: "Predict:", "先猜一猜：";
    reveal: "Reveal", "揭晓";
    next_step: "Next", "继续";
    previous_step: "Previous step", "返回上一步";
    next_lesson: "Next lesson", "下一课";
    finish: "Finish", "完成";
    leave_lesson: "Leave the lesson", "退出课程";
    back_to_step: "Back to this step", "回到这一步";
    unrolled_sketch: "Three hidden states in a chain, each pointing to its observation. The arrows carry π, a and b.", "三个隐藏状态连成一条链，各自指向对应的观测。箭头上标有 π、a 和 b。";
    jensen_sketch: "The curve of ln lies above the chord between any two of its points.", "ln 曲线位于其上任意两点间的弦的上方。";
    ln_of_mean: "ln of the mean", "均值的 ln";
    mean_of_ln: "mean of the ln", "ln 的均值";

    present: "Present", "演示";
    stop_presenting: "Stop presenting", "退出演示";
    hide_model: "Hide the model", "隐藏模型";

    link: "Link", "链接";
    copy_link: "Copy the link", "复制链接";
    copy_iframe: "Copy an iframe for a course page", "复制嵌入课程页面的 iframe";
    copy_model_link: "Copy a link to the model only", "复制仅含模型的链接";
    data_does_not_fit: "The data does not fit in a link, whose limit is 2 MB. It is kept in this browser.", "数据放不进链接（上限 2 MB），它保存在此浏览器中。";
    long_link(length): "This link has {length} characters, and chat programs cut links near 2,000.", "这个链接有 {length} 个字符，而聊天软件会在约 2000 个字符处截断链接。";
    enlarge_qr: "QR code of the link: enlarge", "链接的二维码：放大";
    qr_hint: "Click the code to fill the screen with it.", "点击二维码可全屏显示。";
    dense_qr: "Click the code to fill the screen. It is dense, and may not scan from the back of a room.", "点击二维码可全屏显示。它比较密，教室后排可能扫不出来。";
    for_students: "Hide or lock parts for students", "为学生隐藏或锁定部分内容";
    hide: "Hide", "隐藏";
    lock: "Lock", "锁定";
    until_revealed: "Until they reveal it", "揭晓之前";
    not_a_safeguard: "These change the link above, not your page. They keep a task simple; anyone can edit them out of the link.",
        "这些选项只改变上面的链接，不影响你的页面。它们用于简化任务，任何人都可以从链接中删掉。";

    help: "Help", "帮助";
    about: "A hidden Markov model moves between states that you cannot see, and emits a symbol that you can in each. Edit the model, choose the data, and pick a question from the tabs. The address bar always holds your work, and nothing leaves your device.",
        "隐马尔可夫模型在看不见的状态之间转移，并在每个状态生成一个看得见的符号。编辑模型，选好数据，再从标签页中挑一个问题。你的内容始终保存在地址栏中，不会离开你的设备。";
    notation_title: "Notation", "记号";
    keys_title: "Keys", "快捷键";

    as_table: "Table", "表格";
    series: "Series", "系列";
    series_summary(name, first, last): "{name}: from {first} to {last}.", "{name}：从 {first} 到 {last}。";
    plot_summary(y, x, series): "{y} against {x}. {series}", "{y}随{x}的变化。{series}";
    timeline_summary(steps, tracks): "{steps} steps, with these tracks: {tracks}.", "共 {steps} 步，包含：{tracks}。";
}

cases! {
    conceal(Secret) {
        Secret::Truth => "Hide the true states", "隐藏真实状态";
        Secret::Answers => "Hide the answers", "隐藏答案";
    }
}

pub fn part(part: Part) -> &'static str {
    match part {
        Part::Model => super::model(),
        Part::Data => super::data(),
        Part::Menus => Text("Menus", "菜单").get(),
        Part::Tab(tab) => super::tab(tab),
    }
}

pub const NOTATION: &[(&str, Text)] = &[
    ("π(i)", Text("The chance of starting in state i", "初始处于状态 i 的概率")),
    (
        "A, a(i→j)",
        Text("The chance of moving from state i (row) to j (column)", "从状态 i（行）转移到 j（列）的概率"),
    ),
    ("B, b(i→k)", Text("The chance that state i emits symbol k", "状态 i 生成符号 k 的概率")),
    (
        "αₜ(i)",
        Text(
            "Forward: P(observations up to t, and state i at t)",
            "前向概率：P(到 t 为止的观测, t 时处于 i)",
        ),
    ),
    (
        "βₜ(i)",
        Text("Backward: P(observations after t | state i at t)", "后向概率：P(t 之后的观测 | t 时处于 i)"),
    ),
    (
        "δₜ(i), ψ",
        Text(
            "Viterbi: the probability of the best path to i at t, and where it came from",
            "维特比：t 时到达 i 的最优路径的概率，及其前一个状态",
        ),
    ),
    ("γₜ(i)", Text("P(state i at t | all observations)", "P(t 时处于 i | 全部观测)")),
    (
        "ξₜ(i→j)",
        Text("P(i at t, and j at t + 1 | all observations)", "P(t 时处于 i, t + 1 时处于 j | 全部观测)"),
    ),
    (
        "ln",
        Text(
            "The natural logarithm. Positions and states count from 1",
            "自然对数。位置和状态都从 1 开始编号",
        ),
    ),
];

pub const KEYS: &[(&str, Text)] = &[
    ("Ctrl+Z", Text("Undo; with Shift, redo", "撤销；加 Shift 为重做")),
    (
        "Ctrl+V",
        Text("Paste a matrix into a cell, or data anywhere else", "在单元格中粘贴矩阵，或在别处粘贴数据"),
    ),
    ("Shift+↑ ↓", Text("Nudge a cell by 0.01", "把单元格微调 0.01")),
    (
        "← → Space",
        Text(
            "Step or play a trellis or the process; also PageUp and PageDown",
            "单步或播放网格图、生成过程；也可用 PageUp 和 PageDown",
        ),
    ),
    ("↑ ↓", Text("Choose a state in a trellis that has focus", "在获得焦点的网格图中选择状态")),
    ("+ − Shift+← →", Text("Zoom and pan a timeline that has focus", "缩放、平移获得焦点的时间轴")),
    ("1 … 5", Text("Presenting: the tabs", "演示时：切换标签页")),
    (
        "T, A, M",
        Text(
            "Presenting: hide or show the true states, the answers, the model",
            "演示时：隐藏或显示真实状态、答案、模型",
        ),
    ),
    ("N, B", Text("Presenting: next and back in a lesson", "演示时：课程的下一步、上一步")),
    ("Esc", Text("Close a panel, or stop presenting", "关闭窗口，或退出演示")),
];
