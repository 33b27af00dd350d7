//! What a program writes, cut into the pieces that a player would see one at a time.

use std::collections::VecDeque;

use memchr::memmem::find;

const PICTURE_BEGINS: &[u8] = b"\x1b[?2026h";
const PICTURE_ENDS: &[u8] = b"\x1b[?2026l";

pub enum Piece {
    Picture(Vec<u8>),
    /// Written outside any picture, and so shown as it comes.
    Loose(Vec<u8>),
}

/// Like a terminal with synchronised output, it holds a picture back until all of it has come.
#[derive(Default)]
pub struct Output {
    unfinished: Vec<u8>,
    ready: VecDeque<Piece>,
}

impl Output {
    pub fn receive(&mut self, bytes: &[u8]) {
        self.unfinished.extend(bytes);
        let mut rest = self.unfinished.as_slice();
        while let Some((piece, after)) = first_piece(rest) {
            self.ready.push_back(piece);
            rest = after;
        }
        self.unfinished = rest.to_vec();
    }

    pub fn next_piece(&mut self) -> Option<Piece> {
        self.ready.pop_front()
    }
}

fn first_piece(bytes: &[u8]) -> Option<(Piece, &[u8])> {
    if let Some(inside) = bytes.strip_prefix(PICTURE_BEGINS) {
        let (picture, after) = inside.split_at(find(inside, PICTURE_ENDS)?);
        return Some((Piece::Picture(picture.to_vec()), &after[PICTURE_ENDS.len()..]));
    }
    // The mark itself may arrive in parts.
    let may_begin = |at: &usize| bytes[*at..].iter().zip(PICTURE_BEGINS).all(|(a, b)| a == b);
    let (loose, after) = bytes.split_at((0..bytes.len()).find(may_begin).unwrap_or(bytes.len()));
    (!loose.is_empty()).then(|| (Piece::Loose(loose.to_vec()), after))
}

#[test]
fn a_picture_comes_whole_wherever_the_stream_is_cut() {
    let stream = [b"a\x1b[?25l", PICTURE_BEGINS, b"one", PICTURE_ENDS, b"b"].concat();
    for size in 1..=stream.len() {
        let mut output = Output::default();
        for chunk in stream.chunks(size) {
            output.receive(chunk);
        }
        let (mut pictures, mut loose) = (Vec::new(), Vec::new());
        while let Some(piece) = output.next_piece() {
            match piece {
                Piece::Picture(bytes) => pictures.push(bytes),
                Piece::Loose(bytes) => loose.extend(bytes),
            }
        }
        assert_eq!((pictures, loose), (vec![b"one".to_vec()], b"a\x1b[?25lb".to_vec()));
    }
}
