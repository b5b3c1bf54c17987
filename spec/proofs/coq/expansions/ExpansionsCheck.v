(* The stage in expansions on doubles, and the check under which ExpansionsProof.v proves it. *)
From Coq Require Import ZArith List Bool.
From Truevec Require Import Contract Form Claims MeasuredPairs MeasuredBall.
From Truevec Require Import Expansions Words PlainSteps WordPairs.
Import ListNotations.
Local Open Scope Z_scope.

Definition operation_of (step : tape_step) : operation :=
  match step with
  | TAdd _ _ => OAdd | TNegate _ => ONegate | TAbs _ => OAbs | TMultiply _ _ => OMultiply
  | TDivide _ _ => ODivide | TRoot _ => ORoot | TOneIfZero _ => OOneIfZero | _ => OSubtract
  end.

Definition step_in_pairs (step : tape_step) (a b : value * value * value) :=
  let c := MeasuredPairs.step false (any_rule (operation_of step)) (triple_of a) (triple_of b) in
  (high c, low c, bound c).

Definition expanded (F : form) : (nat -> value) -> list (value * value * value * value) :=
  expand (branches := one_lane) step_in_pairs (bound_of false) (tape_of F) (output_steps F).

Definition expansion_ends (F : form) : stage :=
  fun input => map (fun it => ends_for (format_of F) (triple_of (fst it))) (expanded F input).

Definition expansion_specials (F : form) (input : nat -> value) : list value :=
  map snd (expanded F input).

(* How a step is held does not depend on the inputs. The numbers are exponents of two: a polynomial
   is a multiple of the first and at most the second, and a plain double lies between them. *)
Inductive manner :=
| AsWords (lowest highest : Z) | WithSign (lowest highest : Z) | Roughly
| AsSlack.  (* Its zero may have the wrong sign, so it is no operand. *)

Record outline := Outline { manner_of : manner; as_pair : known }.

Definition words_fit (lowest highest : Z) : bool :=
  (-969 <=? lowest) && (0 <=? highest) && (highest <=? 948).

Definition as_words (range : Z * Z) : option outline :=
  let (lowest, highest) := range in
  if words_fit lowest highest
  then Some (Outline (AsWords lowest highest) (known_grid lowest (2 + highest) None)) else None.

Definition input_range (F : form) : Z * Z :=
  match limit_of F with
  | Some L => (1 - precision (format_of F) - L, L)
  | None => (least_exponent (format_of F), top_exponent (format_of F))
  end.

Definition exact_range (o : operation) (A B : manner) : option (Z * Z) :=
  match A, B with
  | AsWords la ha, AsWords lb hb =>
      match o with
      | OAdd | OSubtract => Some (Z.min la lb, 1 + Z.max ha hb)
      | OMultiply => Some (la + lb, ha + hb)
      | ONegate => Some (la, ha)
      | _ => None
      end
  | _, _ => None
  end.

Definition first_word_range (A : manner) : option (Z * Z) :=
  match A with AsWords l h => Some (l, 1 + h) | WithSign l h => Some (l, h) | _ => None end.

Definition plain_range (o : operation) (A B : option (Z * Z)) : option (Z * Z) :=
  match A, B with
  | Some (la, ha), Some (lb, hb) =>
      match o with
      | OAdd | OSubtract => None
      | ONegate | OAbs => Some (la, ha)
      | OMultiply => Some (la + lb, ha + hb)
      | ODivide => Some (la - hb, ha - lb)
      | ORoot => Some (la / 2, ha / 2 + 1)
      | OOneIfZero => Some (Z.min la 0, Z.max ha 0)
      end
  | _, _ => None
  end.

Definition outline_in_pairs (o : operation) (A B : outline) : option outline :=
  let K := known_after (any_rule o) (as_pair A) (as_pair B) in
  if step_fits (any_rule o) (as_pair A) (as_pair B) then
    match plain_range o (first_word_range (manner_of A)) (first_word_range (manner_of B)) with
    | Some (l, h) => if is_normal l h then Some (Outline (WithSign l h) K) else None
    | None => Some (Outline Roughly K)
    end
  else None.

Definition is_operand (A : outline) : bool :=
  match manner_of A with AsSlack => false | _ => true end.

Definition outline_after (o : operation) (A B : outline) : option outline :=
  if is_operand A && is_operand B then
    match exact_range o (manner_of A) (manner_of B) with
    | Some range => as_words range
    | None => outline_in_pairs o A B
    end
  else None.

Definition as_slack (A : outline) : option outline :=
  match manner_of A, exact_bits (as_pair A) with
  | WithSign _ _, _ | _, Some _ => None
  | _, None => Some (Outline AsSlack (without_zero_sign (as_pair A)))
  end.

Definition outline_of_step (F : form) (earlier : list outline) (step : tape_step) :=
  let (a, b) := operands step in
  match step, nth_error earlier a, nth_error earlier b with
  | TInput, _, _ => as_words (input_range F)
  | TConstant n, _, _ => if Z.abs n <? 2 ^ 53 then as_words (0, Z.log2_up (Z.abs n)) else None
  | TSlack _ _, Some A, Some B =>
      match outline_after OSubtract A B with Some C => as_slack C | None => None end
  | _, Some A, Some B => outline_after (operation_of step) A B
  | _, _, _ => None
  end.

Fixpoint outlines_of (F : form) (tape : list tape_step) (earlier : list outline) :=
  match tape with
  | [] => Some earlier
  | step :: later =>
      match outline_of_step F earlier step with
      | Some next => outlines_of F later (earlier ++ [next])
      | None => None
      end
  end.

Definition expansions_accept (F : form) : bool :=
  match outlines_of F (tape_of F) [] with
  | Some all =>
      let fits i := match nth_error all i with Some A => ends_fit F (as_pair A) | _ => false end in
      forallb fits (output_steps F)
  | None => false
  end.
