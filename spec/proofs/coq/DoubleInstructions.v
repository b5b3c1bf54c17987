(* Formulas that are one IEEE 754 operation on doubles, which rounds them correctly by itself. *)
From Coq Require Import Reals.
From Flocq Require Import Core.
From Truevec Require Import Near BitRanges Formula Expression PairTerms.

Definition instruction_for (f : formula) : option expr :=
  match f with
  | Sum (Argument i) (Argument j) => Some (Add (Input i) (Input j))
  | Difference (Argument i) (Argument j) => Some (Sub (Input i) (Input j))
  | Product (Argument i) (Argument j) => Some (Mul (Input i) (Input j))
  | Quotient (Argument i) (Argument j) => Some (Div (Input i) (Input j))
  | Negative (Argument i) => Some (Neg (Input i))
  | Sum (Argument i) (Product (Argument j) (Argument k)) =>
      Some (Add (Input i) (Times false (Input j) (Input k)))
  | _ => None
  end.

Definition rounds_once (f : formula) (e : expr) : Prop :=
  forall input, (forall i, is_double (input i)) -> computed input e = rnd (meaning input f).

Theorem instruction_rounds_once f e : instruction_for f = Some e -> rounds_once f e.
Proof.
  unfold instruction_for. intros Found input inputs.
  repeat match type of Found with context [match ?part with _ => _ end] => destruct part end;
    try discriminate; injection Found as <-; try reflexivity.
  symmetry. apply rnd_double, generic_format_opp, inputs.
Qed.
