//! Exercises, their marks and their hints.

use ::practice::{Mark, Mistake};
use document::Task;
use hmm::Table;

words! {
    made_up_model: "Made up for the exercise", "为练习随机生成";
    model_on_screen: "My own model", "我自己的模型";
    variant: "Variant", "题号";
    variant_number(seed): "Variant {seed}", "第 {seed} 题";
    another_variant: "Next variant", "下一题";
    too_large_by_hand(states, symbols): "This model is too large to work by hand. Exercises take up to {states} states and {symbols} symbols.",
        "这个模型太大，不适合手算。练习最多支持 {states} 个状态、{symbols} 个符号。";
    given_path(path): "The path: {path}", "状态序列：{path}";
    given_observations(observations): "The observations: O = {observations}", "观测序列：O = {observations}";
    total: "Total", "总概率";
    path_so_far: "The path so far", "路径前几步的概率";
    state_at_step: "The chance of each state at step t", "第 t 步处于各状态的概率";
    best_path_caption: "The best path", "最优路径";
    counts_for(table): "Counts for {table}", "{table} 的计数";
    new_value(name): "new {name}", "新的 {name}";
    right_or_carried: "Right, or rightly carried on", "正确（含沿用前面的错误）";
    slips: "Slips", "错误";
    all_right: "All right. Try the next variant, or another kind.", "全部正确！试试下一题，或换一种题型。";
    hint_for(name): "Hint for {name}", "{name} 的提示";
    show_working: "Show the working", "显示计算过程";
    copy_answers_link: "Copy a link to my answers", "复制含答案的链接";
    print_answers: "Print my answers", "打印我的答案";
    clear_answers: "Clear my answers", "清空答案";
    worksheets: "Worksheets for a class", "给全班的练习卷";
    variants: "Variants", "份数";
    print_worksheet: "Print the worksheets", "打印练习卷";
    print_key: "Print the answer key", "打印参考答案";
    worksheet_hint: "One page for each variant, from this one on. To set it online instead, use Share.", "从本题起，每题一页。若要在线布置，请使用“分享”。";
    answer_key: "Answer key", "参考答案";
    name_line: "Name: ______________________", "姓名：______________________";
    fair: "Fair", "均匀";
    loaded: "Loaded", "灌铅";
    rolls: "rolls", "点数";
    roll_number(position, roll): "Roll {position}: {roll}", "第 {position} 次：{roll}";
    show_the_truth: "Show the truth", "揭晓真相";
    you_are_right_on: "You are right on", "你的正确率";
    beat_moral: "Viterbi finds the likeliest path, which is not always the one that happened. It can be beaten now and then, but not for long.",
        "维特比找的是概率最大的路径，未必就是实际发生的那条。你可以偶尔胜过它，但很难一直赢。";
}

cases! {
    task(Task) {
        Task::Chain => "Markov chain", "马尔可夫链";
        Task::Forward => "Forward", "前向算法";
        Task::Backward => "Backward", "后向算法";
        Task::Viterbi => "Viterbi", "维特比";
        Task::Counting => "Counting", "计数估计";
        Task::Update => "One EM update", "一次 EM 更新";
        Task::BeatViterbi => "Beat Viterbi", "挑战维特比";
    }
    instruction(Task) {
        Task::Chain => "Find the probability of the path as it grows, and then the chance of each state at steps 2 and 3, whatever came before. Give two significant digits or more.",
            "先求这条状态序列逐步延长时的概率，再求第 2、3 步处于各状态的概率（不论此前经过哪些状态）。至少保留两位有效数字。";
        Task::Forward => "Fill in α from left to right, and then P(O). Give two significant digits or more.", "从左到右填写前向概率 α，再求 P(O)。至少保留两位有效数字。";
        Task::Backward => "Fill in β from right to left, and then P(O). Give two significant digits or more.", "从右到左填写后向概率 β，再求 P(O)。至少保留两位有效数字。";
        Task::Viterbi => "Fill in δ from left to right, noting which state each maximum came from. Then trace the best path back from the end. Give two significant digits or more.",
            "从左到右填写 δ，并记下每个最大值来自哪个状态，再从末尾回溯出最优路径。至少保留两位有效数字。";
        Task::Counting => "Each true state stands above the symbol that it emitted. Count the moves and the emissions, and then estimate A and B. Fractions are welcome.",
            "每个真实状态下方是它生成的符号。先数出各种转移和观测的次数，再估计 A 和 B。可以填分数。";
        Task::Update => "α, β and P(O) are given. Work out γ and ξ (the E step), and then the new π, A and B (the M step). Give two significant digits or more.",
            "已知 α、β 和 P(O)。先求 γ 和 ξ（E 步），再求新的 π、A 和 B（M 步）。至少保留两位有效数字。";
        Task::BeatViterbi => "A casino’s loaded die shows 6 half the time, and stays in play for about ten rolls; its fair die, for about twenty. Click or drag to mark the rolls that you think were loaded.",
            "赌场的灌铅骰子有一半机会掷出 6，每次大约连用 10 次；均匀骰子大约连用 20 次。点击或拖动，标出你认为用了灌铅骰子的那些点数。";
    }
    mark(Mark) {
        Mark::Empty => "Not answered yet.", "尚未作答。";
        Mark::Right => "Right.", "正确。";
        Mark::NotANumber => "Write a number, such as 0.12 or 3/25.", "请填一个数，例如 0.12 或 3/25。";
        Mark::Carried => "This follows rightly from an earlier slip, so it does not count again.", "这一步的计算方法正确，只是沿用了前面的错误，不重复计错。";
        Mark::TooRough => "Close, but give at least two significant digits.", "很接近，但请至少保留两位有效数字。";
        Mark::Wrong(None) => "Not right. Check it, or take a hint.", "不对。请再检查一下，或看看提示。";
        Mark::Wrong(Some(Mistake::MaxForSum)) => "You kept only the largest term. That is Viterbi; here, add them all.", "你只取了最大的一项。那是维特比的做法，这里应当全部相加。";
        Mark::Wrong(Some(Mistake::SumForMax)) => "You added the terms. Viterbi keeps only the largest.", "你把各项加起来了。维特比只保留最大的一项。";
        Mark::Wrong(Some(Mistake::Transposed)) => "You read A the wrong way round: a move goes from the row to the column.", "你把 A 的行列弄反了：转移是从行到列。";
        Mark::Wrong(Some(Mistake::EmissionForgotten)) => "You left out the emission probability.", "你漏乘了观测概率。";
        Mark::Wrong(Some(Mistake::EmissionOfPrevious)) => "You took the emission of the previous state. It belongs to the state that the move arrives in.", "你用了前一个状态的观测概率，应当用转移到达的那个状态的。";
        Mark::Wrong(Some(Mistake::StartForgotten)) => "You left out the start probability π.", "你漏乘了初始概率 π。";
        Mark::Wrong(Some(Mistake::NotDivided)) => "You have not yet divided by the total.", "你还没有除以总和。";
        Mark::Wrong(Some(Mistake::LargestDelta)) => "You took the largest δ of the column. Follow the back-pointer from the next state instead.", "你取了这一列最大的 δ。应当从后一个状态沿回溯指针往回找。";
    }
    count_hint(Table) {
        Table::Emission => "Count the steps at which the row’s state emits the column’s symbol.", "数一数该行的状态生成该列符号的次数。";
        _ => "Count how often the row’s state is followed directly by the column’s.", "数一数该行的状态之后紧跟该列状态的次数。";
    }
    backtrace_hint(bool) {
        true => "Which state won the maximum in the next state’s δ?", "在计算后一个状态的 δ 时，最大值来自哪个状态？";
        false => "The path ends in the state with the largest δ.", "最优路径终止于 δ 最大的状态。";
    }
}
