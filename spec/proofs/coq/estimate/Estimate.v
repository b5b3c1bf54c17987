(* src/stages/bounded.inl, as the steps that it takes for a formula, and the check under which
   EstimateProof.v shows that they enclose it. *)
From Coq Require Import ZArith Bool.
From Truevec Require Import Formula Facts Expression Range Significant Errors Enclosure.
Local Open Scope nat_scope.

Definition or_one (F : facts) (a : expr) :=
  SelectLess (if never_negative F then a else Abs a) (Const 1 (-1022)) (Const 1 0) a.

(* A value and its magnitude. *)
Definition sized (F : facts) (value magnitude : expr) : expr * expr :=
  (value, if relative F then if never_negative F then value else Abs value else magnitude).

Definition well_conditioned (F : facts) (a : expr * expr) : expr :=
  if relative F then fst a else OnlyIfLess (snd a) (Mul (Abs (fst a)) (Const 1024 0)) (fst a).

Definition inverse (F : facts) (a : expr * expr) : expr * expr :=
  let value := Div (Const 1 0) (well_conditioned F a) in sized (facts_of_inverse F) value value.

Definition times (is_rounded : bool) (a b : expr * expr) : expr * expr :=
  (Times is_rounded (fst a) (fst b), Times is_rounded (snd a) (snd b)).

Definition resized (F : facts) (a : expr * expr) := sized F (fst a) (snd a).

Section Estimate.
Context {inputs_limit : input_limit}.
Variable fused : bool.

(* A product that is the second term of a sum is a part of that sum's step. *)
Fixpoint bounded (is_second_term : bool) (f : formula) : expr * expr :=
  let F := facts_of f in
  let sum sign (a b : expr * expr) := sized F (sign (fst a) (fst b)) (Add (snd a) (snd b)) in
  match f with
  | Argument i => (Input i, Abs (Input i))
  | Whole n => (Const n 0, Abs (Const n 0))
  | Sum a b => sum Add (bounded false a) (bounded true b)
  | Difference a b | Slack a b => sum Sub (bounded false a) (bounded true b)
  | Negative a => let x := bounded false a in (Neg (fst x), snd x)
  | Size a => let x := bounded false a in (Abs (fst x), snd x)
  | Product a b =>
      if is_second_term then times (negb fused) (bounded false a) (bounded false b)
      else resized F (times true (bounded false a) (bounded false b))
  | Quotient a b =>
      resized F (times true (bounded false a) (inverse (facts_of b) (bounded false b)))
  | Root a => let x := Sqrt (well_conditioned (facts_of a) (bounded false a)) in sized F x x
  | OneIfZero a =>
      let operand := well_conditioned (facts_of a) (bounded false a) in
      let x := if relative (facts_of a) then or_one (facts_of a) operand else operand in sized F x x
  | AngleOf _ _ => (Const 0 0, Const 0 0) (* Not accepted: Angle.v treats this step. *)
  end.

Notation value f := (fst (bounded false f)).
Notation count f := (roundings (facts_of f)).

(* The roundings in a computed magnitude. *)
Fixpoint magnitude_roundings (f : formula) : nat :=
  max (count f)
  match f with
  | Sum a b | Difference a b | Slack a b => S (max (magnitude_roundings a) (magnitude_roundings b))
  | Negative a | Size a => magnitude_roundings a
  | Product a b => S (magnitude_roundings a + magnitude_roundings b)
  | Quotient a b => S (magnitude_roundings a + roundings (facts_of_inverse (facts_of b)))
  | _ => 0
  end.

Definition rounds_only_if (can_round : bool) (a b : expr) : bool :=
  can_round || (significant a + significant b <=? 53)%Z.

Definition can_be_guarded (f : formula) : bool :=
  is_small (relative_roundings (facts_of f)) && is_small (magnitude_roundings f).

Fixpoint steps_accepted (is_second_term : bool) (f : formula) : bool :=
  both_in_range (bounded is_second_term f) &&
  match f with
  | Argument _ | Whole _ => true
  | Sum a b | Difference a b | Slack a b => steps_accepted false a && steps_accepted true b
  | Negative a | Size a => steps_accepted false a
  | Product a b =>
      steps_accepted false a && steps_accepted false b &&
      rounds_only_if (rounds (facts_of f)) (value a) (value b)
  | Quotient a b =>
      let y := inverse (facts_of b) (bounded false b) in
      steps_accepted false a && steps_accepted false b && can_be_guarded b && both_in_range y &&
      rounds_only_if (rounds (facts_of f)) (value a) (fst y)
  | Root a | OneIfZero a => steps_accepted false a && can_be_guarded a
  | AngleOf _ _ => false
  end.

Variable is_predicate : bool.

Definition against_zero (f : formula) : expr :=
  if doubtful_zero (facts_of f) && negb is_predicate
  then Add (snd (bounded false f)) (Const 1 (-200)) else snd (bounded false f).

(* The two ends, and whether a margin of 2^e u leaves them `room` for more roundings. *)
Fixpoint ends_at (e : Z) (room : nat) (f : formula) : expr * expr * bool :=
  let checked ends enough := (ends, enough && both_in_range ends && steps_accepted false f) in
  let scale (inner : expr * expr * bool) factor :=
    checked (scaled (fst inner) factor) (snd inner) in
  let around := checked (enclose_cancelling fused e (value f) (against_zero f))
                        (covers e (room + count f) && is_small (magnitude_roundings f)) in
  if relative (facts_of f) then checked (enclose_relative e (value f)) (covers e (room + count f))
  else match f with
  | Quotient a b =>
      scale (ends_at e (room + (1 + roundings (facts_of_inverse (facts_of b)))) a)
            (fst (inverse (facts_of b) (bounded false b)))
  | Product a b =>
      if relative (facts_of b) then scale (ends_at e (room + (1 + count b)) a) (value b)
      else if relative (facts_of a) then scale (ends_at e (room + (1 + count a)) b) (value a)
      else around
  | _ => around
  end.

Definition margin_for (f : formula) : Z := Z.log2_up (Z.max (Z.of_nat (count f) + 4) 32).

Definition estimate (f : formula) : expr * expr := fst (ends_at (margin_for f) 0 f).
Definition estimate_accepts (f : formula) : bool := snd (ends_at (margin_for f) 0 f).

End Estimate.
