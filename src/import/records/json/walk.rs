//! Finds the records in a JSON document, however they are wrapped.

use super::appraisal::{Appraiser, Parts, Setting, id_of, values_of};
use super::frames::{self, FrameRow};
use super::value::{Member, Value};
use crate::import::dialect::Dialect;
use crate::import::fault::Fault;
use crate::import::found::Id;
use crate::import::names::Meaning;
use crate::import::records::claim::Claim;
use crate::import::records::columns::MOST_FIELDS;
use crate::import::records::record::{BadRecord, Record, Remarks};

/// What a value takes over from the lists and objects around it.
#[derive(Clone)]
struct Context {
    remarks: Remarks,
    setting: Setting,
}

pub struct Walk {
    appraiser: Appraiser,
    records: Vec<Result<Record, BadRecord>>,
    /// The line on which the document starts.
    first_line: usize,
    /// The address of each line end in the document.
    line_ends: Vec<usize>,
}

impl Walk {
    pub fn new(dialect: Dialect, wanted: Option<String>) -> Self {
        Self {
            appraiser: Appraiser::new(dialect, wanted),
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
        let setting = self.appraiser.setting(is_in_list);
        self.item(document, &Context { remarks: Remarks::default(), setting });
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
        } else if let Some(items) =
            value.items().filter(|_| value.is_collection(&self.appraiser.dialect))
        {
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
        if self.appraiser.is_row(items, context.setting) {
            let fields: Vec<Member> =
                items.iter().map(|value| Member { name: "", value }).collect();
            return self.record(line, &fields, context);
        }
        let mut context = context.clone();
        context.setting.is_in_list = true;
        context.remarks.id = None;
        context.remarks.length = None;
        for item in items {
            self.item(item, &context);
        }
    }

    fn object(&mut self, line: usize, members: &[Member], context: &Context) {
        if let Some(rows) = self.frame_rows(members, context) {
            return self.frame(line, rows, context);
        }
        let Parts { fields, collections } = self.appraiser.parts(members);
        if collections.is_empty() {
            return self.own_boards(line, &fields, context);
        }
        let own = self.appraiser.claim_of_fields(&fields, context.setting);
        let chosen = self.appraiser.chosen_collections(&collections, own, context.setting);
        let remarks = self.appraiser.remarks_of(members, &chosen, &context.remarks);
        let inner = Context { remarks, ..*context };
        if chosen.is_empty() || own >= Some(Claim::Certain) {
            self.own_boards(line, &fields, &inner);
        }
        for &member in &chosen {
            let mut context = inner.clone();
            context.setting.is_in_list &= member.value.items().is_none();
            context.setting.seeks_column &= !self.appraiser.is_wanted(member.name);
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
        let columns = self.appraiser.columns_of(members);
        let wanted = self.appraiser.sought(context.setting);
        frames::rows(
            &self.appraiser.dialect,
            members,
            &columns,
            wanted.and_then(|name| columns.called(name)),
        )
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

    /// Reads the fields of an object: as one record, or else as boards that each have a name.
    fn own_boards(&mut self, line: usize, fields: &[Member], context: &Context) {
        let boards = self.appraiser.boards_in_turn(fields, context.setting);
        if boards.is_empty() {
            return self.record(line, fields, context);
        }
        let mut remarks = self.appraiser.remarks_of(fields, &boards, &context.remarks);
        remarks.length = None;
        for member in boards {
            remarks.id = Some(Id::Text(member.name.to_owned()));
            let text = member.value.text().into_owned();
            self.records.push(Ok(Record::lone(self.line_of(member.value), text, remarks.clone())));
        }
    }

    fn record(&mut self, line: usize, fields: &[Member], context: &Context) {
        if fields.len() > MOST_FIELDS {
            return;
        }
        let columns = self.appraiser.columns_of(fields);
        let mut wanted = None;
        if let Some(name) = self.appraiser.sought(context.setting) {
            wanted = columns.find(name);
            if wanted.is_none() {
                let fault = Fault::NoColumn(name.to_owned());
                return self.records.push(Err(BadRecord { line, fault }));
            }
        }
        let mut remarks = context.remarks.clone();
        remarks.id = id_of(&columns, fields).or(remarks.id);
        self.records.push(Ok(Record { line, columns, values: values_of(fields), wanted, remarks }));
    }
}
