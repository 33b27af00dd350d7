//! Finds the records in a JSON document, however they are wrapped.

use std::sync::Arc;

use super::frames::{self, FrameRow};
use super::value::{Member, Value};
use crate::import::dialect::Dialect;
use crate::import::fault::Fault;
use crate::import::found::Id;
use crate::import::names::{Meaning, goal_named};
use crate::import::records::claim::{Claim, SAMPLE_SIZE, likeliest};
use crate::import::records::columns::{Columns, MOST_FIELDS, stem};
use crate::import::records::content::{Likeness, is_other_data, whole_number};
use crate::import::records::record::{BadRecord, Record, Remarks};
use crate::import::text::Glance;

/// How many sets of names are remembered, since the objects of a document take turns among few.
const RECENT_COLUMNS: usize = 8;

/// What a value takes over from the lists and objects around it.
#[derive(Clone)]
struct Context {
    remarks: Remarks,
    /// Whether it is one of several alike, and so has one board and not several in turn.
    is_in_list: bool,
    /// Whether the name that `--column` gives is yet to be met.
    seeks_column: bool,
}

/// The members of an object, sorted by what they can be.
struct Parts<'v> {
    /// The members that are fields of the object, if that is a record.
    fields: Vec<Member<'v>>,
    /// The members that may hold records.
    collections: Vec<Member<'v>>,
}

pub struct Walk {
    dialect: Dialect,
    /// The name that `--column` gives.
    wanted: Option<String>,
    recent: Vec<Arc<Columns>>,
    records: Vec<Result<Record, BadRecord>>,
    /// The line on which the document starts.
    first_line: usize,
    /// The address of each line end in the document.
    line_ends: Vec<usize>,
}

impl Walk {
    pub fn new(dialect: Dialect, wanted: Option<String>) -> Self {
        Self {
            dialect,
            wanted,
            recent: Vec::new(),
            records: Vec::new(),
            first_line: 0,
            line_ends: Vec::new(),
        }
    }

    /// The records of a document that starts on `line`. There is at least one, good or bad.
    pub fn document(
        &mut self,
        document: &Value,
        line: usize,
        is_in_list: bool,
    ) -> Vec<Result<Record, BadRecord>> {
        self.first_line = line;
        self.line_ends = document.raw.matches('\n').map(|end| end.as_ptr().addr()).collect();
        let seeks_column = self.wanted.is_some();
        self.item(document, &Context { remarks: Remarks::default(), is_in_list, seeks_column });
        std::mem::take(&mut self.records)
    }

    fn line_of(&self, value: &Value) -> usize {
        self.first_line + self.line_ends.partition_point(|&end| end < value.raw.as_ptr().addr())
    }

    /// Reads a value that must hold a board, and reports it if it does not.
    fn item(&mut self, value: &Value, context: &Context) {
        let line = self.line_of(value);
        let records_before = self.records.len();
        if let Some(members) = value.members() {
            self.object(line, &members, context);
        } else if let Some(items) = value.items().filter(|_| value.is_collection(&self.dialect)) {
            self.list(line, items, context);
        } else {
            let text = value.text().into_owned();
            self.records.push(Ok(Record::lone(line, text, context.remarks.clone())));
        }
        if self.records.len() == records_before {
            self.records.push(Err(BadRecord { line, fault: Fault::NoBoardField }));
        }
    }

    fn list(&mut self, line: usize, items: &[Value], context: &Context) {
        if self.is_row(items, context) {
            let fields: Vec<Member> =
                items.iter().map(|value| Member { name: "", value }).collect();
            return self.record(line, &fields, context);
        }
        let mut context = Context { is_in_list: true, ..context.clone() };
        context.remarks.id = None;
        context.remarks.length = None;
        for item in items {
            self.item(item, &context);
        }
    }

    /// Whether the items of a list are the fields of one record, as in `[7, "3 1 2", 2]`.
    fn is_row(&self, items: &[Value], context: &Context) -> bool {
        let dialect = &self.dialect;
        if !(2..=MOST_FIELDS).contains(&items.len())
            || items.iter().any(|item| item.is_collection(dialect))
        {
            return false;
        }
        let is_board = |item: &&Value| item.items().is_some() || item.likeness(dialect).is_meant();
        let boards = items.iter().filter(is_board).count();
        let has_number = items.iter().any(|item| item.is_literal() && !is_board(&item));
        if context.is_in_list {
            boards <= 2 || boards + 1 < items.len()
        } else {
            has_number && boards <= 2
        }
    }

    fn object(&mut self, line: usize, members: &[Member], context: &Context) {
        if let Some(rows) = self.frame_rows(members, context) {
            return self.frame(line, rows, context);
        }
        let Parts { fields, collections } = self.parts(members);
        if collections.is_empty() && context.is_in_list && fields.len() <= 2 {
            return self.record(line, &fields, context);
        }
        let own =
            if collections.is_empty() { None } else { self.claim_of_fields(&fields, context) };
        let chosen = self.chosen_collections(&collections, own, context);
        let mut inner = context.clone();
        if !collections.is_empty() {
            inner.remarks = self.remarks_of(members, &chosen, &context.remarks);
        }
        if chosen.is_empty() || own >= Some(Claim::Certain) {
            self.own_boards(line, &fields, &inner);
        }
        for &member in &chosen {
            let mut context = inner.clone();
            context.is_in_list &= member.value.items().is_none();
            context.seeks_column &= !self.is_wanted(member.name);
            if chosen.len() > 1 || member.name.contains(char::is_numeric) {
                context.remarks.id = Some(Id::Text(member.name.to_owned()));
            }
            self.item(member.value, &context);
        }
    }

    fn frame_rows<'v>(
        &mut self,
        members: &[Member<'v>],
        context: &Context,
    ) -> Option<Vec<FrameRow<'v>>> {
        let has_parts = |member: &Member| member.value.raw.starts_with(['[', '{']);
        if members.len() > MOST_FIELDS || !members.iter().any(has_parts) {
            return None;
        }
        let columns = self.columns_of(members);
        let wanted = self.wanted.as_deref().filter(|_| context.seeks_column);
        frames::rows(&self.dialect, members, &columns, wanted.and_then(|name| columns.called(name)))
    }

    fn frame(&mut self, line: usize, rows: Vec<FrameRow>, context: &Context) {
        for FrameRow { id, members } in rows {
            let board = members.iter().find(|member| Meaning::of(member.name).is_start());
            let line = board.or(members.first()).map_or(line, |member| self.line_of(member.value));
            let mut context = context.clone();
            context.remarks.id = id;
            self.record(line, &members, &context);
        }
    }

    fn parts<'v>(&self, members: &[Member<'v>]) -> Parts<'v> {
        let mut parts = Parts { fields: Vec::new(), collections: Vec::new() };
        for &member in members {
            if !member.value.is_collection(&self.dialect) {
                parts.fields.push(member);
                continue;
            }
            // The boards along a solution, and goals, are no starts.
            match Meaning::of(member.name) {
                _ if self.is_wanted(member.name) => parts.collections.push(member),
                Meaning::Goal => parts.fields.push(member),
                Meaning::End if member.value.members().is_some() => parts.fields.push(member),
                Meaning::Moves => {}
                _ => parts.collections.push(member),
            }
        }
        parts
    }

    fn is_wanted(&self, name: &str) -> bool {
        self.wanted.as_ref().is_some_and(|wanted| wanted.trim().eq_ignore_ascii_case(name))
    }

    /// The collections that hold records, in an object whose `own` fields have this claim.
    fn chosen_collections<'v>(
        &mut self,
        collections: &[Member<'v>],
        own: Option<Claim>,
        context: &Context,
    ) -> Vec<Member<'v>> {
        let mut claims = Vec::new();
        for &member in collections {
            claims.push(self.claim_of_member(member, context));
        }
        let best = claims.iter().copied().max().flatten();
        let is_chosen = |member: &Member, claim: Option<Claim>| match own {
            _ if best.max(own) == Some(Claim::Wanted) => claim == best && own < best,
            // What else a record holds, such as its history, is about its board.
            Some(own) if own.is_named() => {
                Meaning::of(member.name).is_start() && claim >= Some(own)
            }
            _ => claim >= Some(Claim::FirmName) || (claim == best && best > own),
        };
        let mut models =
            collections.iter().zip(&claims).filter(|&(member, &claim)| is_chosen(member, claim));
        let Some((model, _)) = models.next() else {
            return Vec::new();
        };
        let mut chosen = Vec::new();
        for (member, &claim) in collections.iter().zip(&claims) {
            if is_chosen(member, claim) || are_siblings(member, model) {
                chosen.push(*member);
            }
        }
        chosen
    }

    /// The strongest claim to be a board that anything in a collection has.
    fn claim_of_member(&mut self, member: Member, context: &Context) -> Option<Claim> {
        if context.seeks_column && self.is_wanted(member.name) {
            return Some(Claim::Wanted);
        }
        let claim = self.claim_of(member.value, context);
        let is_named = Meaning::of(member.name).is_start() && claim >= Some(Claim::Remote);
        if is_named { claim.max(Some(Claim::Named)) } else { claim }
    }

    fn claim_of(&mut self, value: &Value, context: &Context) -> Option<Claim> {
        let mut best = None;
        if let Some(members) = value.members() {
            let Parts { fields, collections } =
                self.parts(&members[..members.len().min(MOST_FIELDS)]);
            best = self.claim_of_fields(&fields, context);
            for member in collections {
                best = best.max(self.claim_of_member(member, context));
            }
        } else if let Some(items) = value.items().filter(|_| value.is_collection(&self.dialect)) {
            for item in items.iter().take(SAMPLE_SIZE) {
                best = best.max(self.claim_of(item, context));
            }
        } else {
            best = Claim::by_content(value.likeness(&self.dialect));
        }
        best
    }

    fn claim_of_fields(&mut self, fields: &[Member], context: &Context) -> Option<Claim> {
        let fields = &fields[..fields.len().min(MOST_FIELDS)];
        let columns = self.columns_of(fields);
        let name = self.wanted.as_deref().filter(|_| context.seeks_column);
        let wanted = name.and_then(|name| columns.called(name));
        Some(likeliest(&self.dialect, &columns, wanted, &values_of(fields))?.claim)
    }

    /// Reads the fields of an object: as one record, or else as boards that each have a name.
    fn own_boards(&mut self, line: usize, fields: &[Member], context: &Context) {
        let boards = self.boards_in_turn(fields, context);
        if boards.is_empty() {
            return self.record(line, fields, context);
        }
        let mut remarks = self.remarks_of(fields, &boards, &context.remarks);
        remarks.length = None;
        for member in boards {
            remarks.id = Some(Id::Text(member.name.to_owned()));
            let text = member.value.text().into_owned();
            self.records.push(Ok(Record::lone(self.line_of(member.value), text, remarks.clone())));
        }
    }

    /// The fields of an object such as `{"easy": ..., "hard": ...}`, or none if it is a record.
    fn boards_in_turn<'v>(&mut self, fields: &[Member<'v>], context: &Context) -> Vec<Member<'v>> {
        let columns = self.columns_of(&fields[..fields.len().min(MOST_FIELDS)]);
        let is_named = |place: usize| {
            columns.all()[place].meaning.is_start()
                && fields[place].value.likeness(&self.dialect) > Likeness::Unlike
        };
        if context.seeks_column || (0..columns.names().len()).any(is_named) {
            return Vec::new();
        }
        let is_open = |member: &&Member| {
            let meaning = Meaning::of(member.name);
            let is_numbered = meaning.is_start() && member.name.contains(char::is_numeric);
            is_numbered || matches!(meaning, Meaning::Unknown | Meaning::Id)
        };
        let is_board = |member: &&Member| member.value.likeness(&self.dialect).is_board();
        let open = fields.iter().filter(is_open);
        // Two boards in a record are a start and its goal, or else it is not clear what they are.
        let fewest = if context.is_in_list || self.dialect.pairs { 3 } else { 2 };
        let is_meant = |member: &&Member| member.value.likeness(&self.dialect).is_meant();
        let Some(model) = open.clone().find(is_board) else {
            return Vec::new();
        };
        let boards: Vec<Member> = open
            .filter(|member| is_meant(member) || are_siblings(member, model))
            .copied()
            .collect();
        // A sentence with a board in it is rather one field of a record.
        let is_bare = |member: &&Member| {
            are_siblings(member, model)
                || Glance::at(self.dialect.form, &member.value.text()).names == 0
        };
        if boards.iter().filter(is_bare).count() >= fewest { boards } else { Vec::new() }
    }

    /// What the `members` of an object, other than those that are `read`, say of the boards in it.
    fn remarks_of(&mut self, members: &[Member], read: &[Member], outer: &Remarks) -> Remarks {
        let members = &members[..members.len().min(MOST_FIELDS)];
        let is_read =
            |member: &Member| read.iter().any(|other| std::ptr::eq(other.value, member.value));
        let mut remarks = outer.clone();
        let mut others = Vec::new();
        for member in members.iter().filter(|member| !is_read(member)) {
            // The settings of a whole file may have an object of their own.
            match member.value.members() {
                Some(settings) if !Meaning::of(member.name).may_be_goal() => {
                    let inner = self.remarks_of(&settings, &[], &remarks);
                    remarks = Remarks { goal: inner.goal, shape: inner.shape, ..remarks };
                }
                _ => others.push(*member),
            }
        }
        let columns = self.columns_of(&others);
        let values = values_of(&others);
        let length = columns.text_of(Meaning::Length, &values).and_then(|text| whole_number(&text));
        let mut goals = columns.all().iter().zip(&values);
        let goal = goals.find(|(column, text)| self.is_goal(column.meaning, text));
        Remarks {
            id: id_of(&columns, &others).or(remarks.id),
            shape: columns.shape(&values).or(remarks.shape),
            goal: goal.map(|(_, text)| text.as_str().into()).or(remarks.goal),
            length: length.or(remarks.length),
            note: None,
        }
    }

    /// Whether a text with a name of this meaning is the goal of the boards beside it.
    fn is_goal(&self, meaning: Meaning, text: &str) -> bool {
        match meaning {
            Meaning::Goal => !text.is_empty() && !is_other_data(&self.dialect, text),
            Meaning::End | Meaning::Outcome => {
                goal_named(text).is_some() || Likeness::of(&self.dialect, text).is_meant()
            }
            _ => false,
        }
    }

    fn record(&mut self, line: usize, fields: &[Member], context: &Context) {
        if fields.len() > MOST_FIELDS {
            return;
        }
        let columns = self.columns_of(fields);
        let mut wanted = None;
        if let Some(name) = self.wanted.as_ref().filter(|_| context.seeks_column) {
            wanted = columns.find(name);
            if wanted.is_none() {
                let fault = Fault::NoColumn(name.clone());
                return self.records.push(Err(BadRecord { line, fault }));
            }
        }
        let mut remarks = context.remarks.clone();
        remarks.id = id_of(&columns, fields).or(remarks.id);
        self.records.push(Ok(Record { line, columns, values: values_of(fields), wanted, remarks }));
    }

    /// The columns that some names make. The items of a list have none, and are numbered.
    fn columns_of(&mut self, members: &[Member]) -> Arc<Columns> {
        let names = || members.iter().map(|member| member.name);
        let has_names = members.is_empty() || !names().all(str::is_empty);
        let is_same = |columns: &&Arc<Columns>| {
            columns.has_names() == has_names
                && columns.names().len() == members.len()
                && (!has_names || columns.names().iter().eq(names()))
        };
        if let Some(columns) = self.recent.iter().find(is_same) {
            return Arc::clone(columns);
        }
        let columns = Arc::new(if has_names {
            Columns::named(names().map(str::to_owned).collect())
        } else {
            Columns::numbered(members.len())
        });
        self.recent.insert(0, Arc::clone(&columns));
        self.recent.truncate(RECENT_COLUMNS);
        columns
    }
}

fn id_of(columns: &Columns, fields: &[Member]) -> Option<Id> {
    fields[columns.id_place()?].value.as_id()
}

fn values_of(fields: &[Member]) -> Vec<String> {
    fields.iter().map(|field| text_of(field.value)).collect()
}

/// The text of a field. That of an object is the text of the board in it, as in `{"tiles": ...}`.
fn text_of(value: &Value) -> String {
    let is_board = |member: &Member| Meaning::of(member.name) == Meaning::Board;
    match value.members().unwrap_or_default().into_iter().find(is_board) {
        Some(board) => text_of(board.value),
        None => value.text().into_owned(),
    }
}

/// Whether two members are items of one series, as `p1` and `p2` are, or objects with the same keys.
fn are_siblings(a: &Member, b: &Member) -> bool {
    let is_numbered = |member: &Member| member.name.contains(char::is_numeric);
    let have_same_keys = match (a.value.members(), b.value.members()) {
        (Some(a), Some(b)) => {
            a.iter().map(|member| member.name).eq(b.iter().map(|member| member.name))
        }
        _ => false,
    };
    have_same_keys || (is_numbered(a) && is_numbered(b) && stem(a.name) == stem(b.name))
}
