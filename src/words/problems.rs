//! The crates' typed errors, in words that name the place and the cause.

use super::row_name;
use crate::lab::Notice;
use crate::ui::format;
use document::number::NumberError;
use document::{Axis, Draft, NameError, TruthMismatch, limits::Limit, link::LinkError, row::RowError};

words! {
    results_wait(problem): "Results are waiting. {problem}", "暂无法计算。{problem}";
    true_model_waits(problem): "The model that simulates the data is unfinished. {problem} Choose “Data follows the model” to replace it.",
        "生成数据的模型尚未填好。{problem}选择“数据随模型变化”可替换它。";
    row_sum(row, sum): "{row} sums to {sum}, not 1.", "{row}之和为 {sum}，不是 1。";
    row_normalised(row, sum, used): "{row} sums to {sum}, so the values used are {used}.", "{row}之和为 {sum}，计算时使用 {used}。";
    bad_cell(row, column, cause): "{row}, column {column}: {cause}.", "{row}，“{column}”列：{cause}。";
    unknown_symbol(name, position, sequence, known): "“{name}” at position {position} of sequence {sequence} is not one of the model’s symbols ({known}).",
        "序列 {sequence} 位置 {position} 的“{name}”不是模型的符号（{known}）。";
    add_as_symbol(name): "Add “{name}” as a symbol", "把“{name}”添加为符号";
    unknown_state(name, position): "“{name}” at position {position} is not one of the model’s states.", "位置 {position} 的“{name}”不是模型的状态。";
    impossible(position, sequence, symbol, states): "This data is impossible under the model: P = 0 from position {position} of sequence {sequence}. There the model can only be in {states}, where “{symbol}” has probability 0.",
        "该数据在此模型下不可能出现：从序列 {sequence} 的位置 {position} 起 P = 0。此处模型只可能处于 {states}，而这些状态生成“{symbol}”的概率为 0。";
    learn_with_pseudocounts: "Learn with pseudocounts", "用伪计数重新学习";
    truth_length(sequence, observations, states): "The true states are not used: sequence {sequence} has {observations} observations and {states} true states.",
        "未使用真实状态：序列 {sequence} 有 {observations} 个观测，却有 {states} 个真实状态。";
    truth_missing(position, sequence): "The true states are not used: one is missing at position {position} of sequence {sequence}.",
        "未使用真实状态：序列 {sequence} 的位置 {position} 缺少状态。";
    truth_too_many: "The true states are not used: they have more than 64 different names.", "未使用真实状态：不同的名称超过 64 个。";
    over_limit(most, what): "That is over the limit of {most} {what}.", "超出上限：{what}最多为 {most}。";
    not_whole(field, least): "{field} must be a whole number from {least} on.", "“{field}”必须是不小于 {least} 的整数。";
    bad_pseudocount: "A pseudocount must be a number from 0 to 1e9.", "伪计数必须是 0 到 1e9 之间的数。";
    empty_name: "A name cannot be empty.", "名称不能为空。";
    name_taken(name): "The name “{name}” is already in use.", "名称“{name}”已被使用。";
    worker_failed: "A background calculation failed. Your work is safe in the address bar: reload the page to try again.",
        "后台计算失败。你的内容已保存在地址栏中，请刷新页面重试。";
    load_failed: "Part of the app did not load. Your work is safe in the address bar: reload the page to try again.",
        "应用的一部分未能加载。你的内容已保存在地址栏中，请刷新页面重试。";
    storage_failed: "This is too large for a link, and the browser’s storage is full or blocked, so a reload would lose it. Save it as a file.",
        "内容太大，放不进链接，而浏览器存储已满或被禁用，刷新页面就会丢失。请保存为文件。";
    locked: "This is locked in the link that you opened.", "你打开的链接锁定了这部分内容。";
    link_stored: "Its data is missing: it was too large for a link, and stayed in the browser that made it. Ask for the saved file instead.",
        "它的数据缺失：数据太大，放不进链接，只留在生成链接的那个浏览器里。请改为索取保存的文件。";
    clipboard_refused: "The browser refused to copy. Copy it from here:", "浏览器拒绝了复制，请从这里手动复制：";
    link_not_opened(cause): "The link was not opened, and nothing was changed. {cause}", "链接未打开，现有内容没有改动。{cause}";
    link_cut: "It seems to be cut short: a whole link ends in v=1. Ask for it again.", "链接似乎被截断了：完整的链接以 v=1 结尾。请重新获取。";
    link_version_not_last: "Its version, v=1, must stand last.", "版本号 v=1 必须放在最后。";
    link_newer(version): "It is of version {version}, which needs a newer HMM Lab.", "它的版本是 {version}，需要更新的 HMM Lab。";
    link_garbled: "Its compressed part, z, is damaged.", "它的压缩部分 z 已损坏。";
    link_repeated_key(key): "It has the key “{key}” twice.", "键“{key}”出现了两次。";
    link_repeated_name(key, name): "In “{key}”, the name “{name}” stands twice.", "“{key}”中的名称“{name}”出现了两次。";
    link_bad_value(key, value): "“{key}” cannot be “{value}”.", "“{key}”不能是“{value}”。";
    link_rows(key, found, expected): "“{key}” has {found} rows and needs {expected}.", "“{key}”有 {found} 行，应为 {expected} 行。";
    link_cells(key, row, found, expected): "Row {row} of “{key}” has {found} cells and needs {expected}.", "“{key}”的第 {row} 行有 {found} 项，应为 {expected} 项。";
    link_unknown_example(name): "There is no example called “{name}”.", "没有名为“{name}”的示例。";
}

cases! {
    number_error(NumberError) {
        NumberError::Empty => "the cell is empty", "单元格为空";
        NumberError::NotANumber => "this is not a number", "这不是一个数";
        NumberError::Negative => "a probability cannot be negative", "概率不能为负";
        NumberError::TooSmall => "the least value above 0 is 2.3e-308", "大于 0 的最小值是 2.3e-308";
    }
    limited(Limit) {
        Limit::States => "states", "状态数";
        Limit::Symbols => "symbols", "符号数";
        Limit::StatesTimesSymbols => "for states × symbols", "状态数 × 符号数";
        Limit::Observations => "observations", "观测总数";
        Limit::ObservationsTimesStates => "for observations × states", "观测数 × 状态数";
        Limit::LinkBytes => "bytes in a link", "链接的字节数";
        Limit::FileBytes => "for a file", "文件大小";
        Limit::Restarts => "restarts", "初值个数";
        Limit::Updates => "updates in a run", "每次训练的更新次数";
        Limit::Models => "models", "模型个数";
    }
}

pub fn row_error(row: hmm::Row, error: RowError, draft: &Draft) -> String {
    let name = row_name(row, &draft.states);
    match error {
        RowError::Sum(sum) => row_sum(name, format::decimal(sum, 10)),
        RowError::Cell { column, error } => bad_cell(
            name,
            draft.names(Axis::across(row.table)).get(column).map_or("", String::as_str),
            number_error(error),
        ),
    }
}

pub fn truth_mismatch(mismatch: &TruthMismatch) -> String {
    match mismatch {
        TruthMismatch::Length { sequence, observations, states } => {
            truth_length(sequence + 1, observations, states)
        }
        TruthMismatch::Missing { sequence, position } => truth_missing(position + 1, sequence + 1),
        TruthMismatch::TooManyStates => truth_too_many().into(),
    }
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Link(error) => link_not_opened(link_error(error)),
        Notice::Limit(over) => limit(*over),
        Notice::Name(NameError::Empty) => empty_name().into(),
        Notice::Name(NameError::Taken(name)) => name_taken(name),
        Notice::NotWhole { field, least } => not_whole(field, least),
        Notice::BadPseudocount => bad_pseudocount().into(),
        Notice::StorageFailed => storage_failed().into(),
        Notice::Locked => locked().into(),
        Notice::Welcome => super::welcome().into(),
        Notice::Opened { assumed, ended_lesson: true } => format!("{assumed} {}", super::lesson_ended()),
        Notice::Opened { assumed, .. } => assumed.clone(),
        Notice::LoadFailed => load_failed().into(),
        Notice::WorkerFailed => worker_failed().into(),
    }
}

pub fn limit(limit: Limit) -> String {
    let most = if limit == Limit::FileBytes {
        format!("{} MB", limit.most() / 1_000_000)
    } else {
        format::count(limit.most())
    };
    over_limit(most, limited(limit))
}

pub fn link_error(error: &LinkError) -> String {
    match error {
        LinkError::Cut => link_cut().into(),
        LinkError::VersionNotLast => link_version_not_last().into(),
        LinkError::NewerVersion(version) => link_newer(version),
        LinkError::Stored => link_stored().into(),
        LinkError::Garbled => link_garbled().into(),
        LinkError::RepeatedKey(key) => link_repeated_key(key),
        LinkError::RepeatedName { key, name } => link_repeated_name(key, name),
        LinkError::BadValue { key, value } => link_bad_value(key, value),
        LinkError::Rows { key, expected, found } => link_rows(key, found, expected),
        LinkError::Cells { key, row, expected, found } => link_cells(key, row + 1, found, expected),
        LinkError::UnknownExample(name) => link_unknown_example(name),
        LinkError::OverLimit(over) => limit(*over),
    }
}
