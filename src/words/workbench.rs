//! The header, the model editor, the data bar and the controls that views share.

use document::{Axis, Panel, Tab};
use hmm::{Cell, Row, Table};

words! {
    language_tag: "en", "zh-Hans";
    list_separator: ", ", "、";
    examples: "Examples", "示例";
    undo: "Undo", "撤销";
    redo: "Redo", "重做";
    share: "Share", "分享";
    link_copied: "Link copied", "链接已复制";
    copied: "Copied", "已复制";
    dismiss: "Dismiss", "关闭";
    try_this: "Try this:", "试一试：";
    hide_story: "Hide the story", "隐藏说明";
    computing: "Working…", "计算中…";
    simulating: "Simulating…", "正在模拟…";

    model: "Model", "模型";
    add_state: "+ State", "+ 状态";
    add_symbol: "+ Symbol", "+ 符号";
    edit_names: "Rename, remove", "改名、删除";
    numbered_state(number): "State {number}", "状态 {number}";
    numbered_symbol(number): "symbol{number}", "符号{number}";
    symbol_number(number): "Symbol {number}", "符号 {number}";
    name_of(item): "Name of {item}", "{item} 的名称";
    remove(item): "Remove {item}", "删除{item}";
    editing_hint: "Type a number or a fraction, or drag a cell or an arrow. Shift+↑ and Shift+↓ nudge a cell.",
        "输入小数或分数，或拖动单元格、箭头。Shift+↑ 和 Shift+↓ 可微调。";
    diagram: "State diagram", "状态转移图";
    point_at_a_state: "Point at a state to see the chances of its moves.", "指向某个状态，可查看它的各转移概率。";
    heat_map: "Moves from row to column. Stronger is likelier.", "从行到列的转移概率，颜色越浓概率越大。";
    fill_in: "Fill in", "补足";
    normalise: "Normalise", "归一化";
    row_of(table, state): "{table}, row {state}", "{table} 的“{state}”行";
    find_symbol: "Find a symbol", "查找符号";
    search_symbols(count): "Search {count} symbols", "在 {count} 个符号中搜索";
    no_symbol_found: "No symbol matches.", "没有匹配的符号。";
    most_likely: "Most likely", "最常见";
    most_telling: "Most telling", "最具区分度";
    transpose: "Transpose", "转置";
    columns_sum_to_one: "The columns sum to 1.", "各列之和为 1。";
    first_columns(shown, all): "The first {shown} of {all} are shown.", "共 {all} 项，仅显示前 {shown} 项。";
    columns_shown(first, last, all): "Columns {first} to {last} of {all}", "第 {first}–{last} 列，共 {all} 列";
    earlier_columns: "Earlier columns", "前几列";
    later_columns: "Later columns", "后几列";

    data: "Data", "数据";
    simulated: "Simulated", "模拟生成";
    typed: "Typed", "手动输入";
    from_a_file: "From a file", "来自文件";
    read_again: "Read it another way", "换一种方式读取";
    length: "Length", "长度";
    sequences: "Sequences", "序列数";
    seed: "Seed", "种子";
    roll_again: "Roll again", "重新生成";
    data_follows: "Data follows the model", "数据随模型变化";
    keep_data: "Keep this data", "保留此数据";
    observations: "observations", "观测";
    observations_label: "Observations", "观测序列";
    observations_placeholder: "Type or paste symbols, one sequence to a line; ? is a missing one", "输入或粘贴符号，每行一条序列；? 表示缺失";
    true_states: "True states", "真实状态";
    add_true_states: "+ True states", "+ 真实状态";
    true_states_placeholder: "One state for each observation", "每个观测对应一个状态";
    remove_true_states: "Remove the true states", "删除真实状态";
    no_data: "Type or paste some observations above, or choose Simulated.", "请在上方输入或粘贴观测，或选择“模拟生成”。";
    simulate_size(count, length): "Simulate {count} sequences of {length}", "模拟 {count} 条长度为 {length} 的序列";
    sequence: "Sequence", "序列";
    of_count(count): "of {count}", "/ {count}";
    previous_sequence: "Previous sequence", "上一条序列";
    next_sequence: "Next sequence", "下一条序列";
    show_sequence(number): "Show sequence {number}", "查看序列 {number}";
    all_sequences(count): "all {count} sequences", "全部 {count} 条序列";
    so_many_of(count, all): "{count} of {all}", "{count} / {all}";

    play: "Play", "播放";
    pause: "Pause", "暂停";
    speed: "Speed", "速度";
    per_second(steps): "{steps} a second", "每秒 {steps} 步";
    to_start: "To the start", "回到开头";
    to_end: "To the end", "跳到结尾";
    step_back: "Step back", "上一步";
    step_on: "Step on", "下一步";
    position: "Position", "位置";
    state: "State", "状态";
    state_lower: "state", "状态";
}

cases! {
    axis(Axis) {
        Axis::States => "States", "状态";
        Axis::Symbols => "Symbols", "符号";
    }
    table_letter(Table) {
        Table::Start => "π", "π";
        Table::Transition => "A", "A";
        Table::Emission => "B", "B";
    }
    table_name(Table) {
        Table::Start => "Start", "初始概率";
        Table::Transition => "Transitions", "转移概率";
        Table::Emission => "Emissions", "观测概率";
    }
    table_hint(Table) {
        Table::Transition => "row → column", "行 → 列";
        _ => "", "";
    }
    tab(Tab) {
        Tab::Simulate => "Simulate", "模拟";
        Tab::Evaluate => "Evaluate", "评估";
        Tab::Decode => "Decode", "解码";
        Tab::Learn => "Learn", "学习";
        Tab::Practise => "Practise", "练习";
    }
    tab_question(Tab) {
        Tab::Simulate => "How is data made?", "数据如何产生？";
        Tab::Evaluate => "How likely is it?", "可能性有多大？";
        Tab::Decode => "What was hidden?", "隐藏了什么？";
        Tab::Learn => "Which model fits?", "哪个模型合适？";
        Tab::Practise => "Try it by hand", "动手算一算";
    }
    panel(Panel) {
        Panel::Process => "The process", "生成过程";
        Panel::Chain => "The Markov chain", "马尔可夫链";
        Panel::Forward => "Forward", "前向算法";
        Panel::Backward => "Backward", "后向算法";
        Panel::Paths => "Every path", "穷举路径";
        Panel::Compare => "Compare models", "比较模型";
        Panel::Viterbi => "Viterbi", "维特比";
        Panel::Gamma => "State posteriors γ", "状态后验 γ";
        Panel::Xi => "Move posteriors ξ", "转移后验 ξ";
        Panel::Decoders => "Compare decoders", "比较解码方法";
        Panel::Learned => "Result", "结果";
        Panel::Expect | Panel::Maximise => "E and M", "E 步与 M 步";
        Panel::Replay => "Replay", "回放";
        Panel::Bound => "Why it works", "为何有效";
        Panel::Landscape => "Landscape", "似然曲面";
        Panel::StateCount => "How many states?", "状态数选择";
        Panel::Methods => "Compare methods", "比较方法";
        Panel::Exercise => "Exercise", "练习题";
    }
}

pub fn numbered_item(axis: Axis, number: usize) -> String {
    if axis == Axis::States { numbered_state(number) } else { symbol_number(number) }
}

pub fn row_name(row: Row, states: &[String]) -> String {
    match row.table {
        Table::Start => "π".into(),
        table => row_of(table_letter(table), states.get(row.index).map_or("", String::as_str)),
    }
}

pub fn cell_name(Cell { row, column }: Cell, states: &[String], columns: &[String]) -> String {
    match row.table {
        Table::Start => format!("π: {}", columns[column]),
        table => format!("{}: {} → {}", table_letter(table), states[row.index], columns[column]),
    }
}

/// What a total is the probability of.
pub fn all_data(noun: &str, sequences: usize) -> String {
    if sequences == 1 { noun.into() } else { all_sequences(crate::ui::format::count(sequences)) }
}
