(* src/stages/progress.hpp, for any number of outputs: how ends and special values become results.
   goals/progress.v compares these functions with the shipped ones. *)
From Coq Require Import Reals ZArith Bool List Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import Formula Contract Form Values Claims.
Import ListNotations.
Open Scope R_scope.

(* A number of a result. `Bits NaN` is the contract's NaN. Arithmetic may give any other. *)
Inductive bits := Bits (v : value) | AnyNaN.

Definition value_of (b : bits) : value := match b with Bits v => v | AnyNaN => NaN end.
Definition computed_as (v : value) : bits := match v with NaN => AnyNaN | _ => Bits v end.
Definition canonical (b : bits) : bits := Bits (value_of b).
Definition cast (F : form) (v : value) : bits := computed_as (narrowed (format_of F) v).
Definition truth (holds : bool) : list bits := [Bits (whole (if holds then 1 else 0))].

(* Two NaNs count as the same, which can only make a test accept more. *)
Definition same_bits (a b : bits) : bool :=
  match value_of a, value_of b with
  | NaN, NaN => true
  | Infinite s, Infinite t => eqb s t
  | Finite x s, Finite y t => Req_bool x y && eqb s t
  | _, _ => false
  end.

Definition ends_agree (a b : bits) : bool :=
  if same_bits a b then v_equal (value_of a) (value_of b) else false.

Definition ends := (value * value)%type.
Definition first (all : list ends) : ends := hd (NaN, NaN) all.
Definition at_both (test : value -> bool) (e : ends) : bool :=
  if test (fst e) then test (snd e) else false.

Definition round_if_certain (F : form) (e : ends) : option bits :=
  if ends_agree (cast F (fst e)) (cast F (snd e)) then Some (cast F (fst e)) else None.

Definition sign_if_certain (e : ends) : option bool :=
  if at_both holds_of e then Some true else
  if at_both (fun a => v_less a (whole 0)) e then Some false else None.

Definition signum_if_certain (e : ends) : option bits :=
  if at_both (fun a => v_less (whole 0) a) e then Some (Bits (whole 1)) else
  if at_both (fun a => v_less a (whole 0)) e then Some (Bits (whole (-1))) else
  if at_both (fun a => v_equal a (whole 0)) e then Some (Bits (whole 0)) else None.

Fixpoint numbers_if_certain (F : form) (all : list ends) : option (list bits) :=
  match all with
  | [] => Some []
  | e :: rest =>
      match round_if_certain F e with
      | Some b => option_map (cons b) (numbers_if_certain F rest)
      | None => None
      end
  end.

Fixpoint truth_if_certain (all : list ends) : option bool :=
  match all with
  | [] => Some true
  | e :: rest =>
      match sign_if_certain e with Some true => truth_if_certain rest | other => other end
  end.

Definition results_if_certain (F : form) (all : list ends) : option (list bits) :=
  match gives F with
  | Numbers => numbers_if_certain F all
  | Truth => option_map truth (truth_if_certain all)
  | Sign => option_map (fun b => [b]) (signum_if_certain (first all))
  end.

(* Each output, and whether it is still in doubt. *)
Definition progress := list (bits * bool).

Definition start (F : form) : progress := map (fun _ => (Bits (whole 0), true)) (outputs F).
Definition is_settled (p : progress) : bool := forallb (fun '(_, in_doubt) => negb in_doubt) p.

Definition updated {T} (known : T -> option bits) (found : list T) (p : progress) : progress :=
  map (fun '(each, old) => match known each with Some b => (b, false) | None => old end)
      (combine found p).

Definition known_from_ends (F : form) (e : ends) : option bits :=
  match gives F with
  | Numbers => round_if_certain F e
  | Truth => option_map (fun holds : bool => Bits (whole (if holds then 1 else -1)))
                        (sign_if_certain e)
  | Sign => signum_if_certain e
  end.

Definition known_from_special (F : form) (v : value) : option bits :=
  if (if v_equal v (whole 0) then false else is_finite_value v) then None
  else Some (canonical (cast F v)).

Definition learn (F : form) := updated (known_from_ends F).
Definition learn_specials (F : form) := updated (known_from_special F).

(* The exact path writes the outputs that are in doubt. *)
Definition settle (found : list value) (p : progress) : progress :=
  map (fun '(v, (old, in_doubt)) => (if in_doubt : bool then Bits v else old, false))
      (combine found p).

Definition plus (F : form) (a b : bits) : bits :=
  computed_as (round_to (format_of F) (v_add (value_of a) (value_of b))).

Definition as_sign (F : form) (b : bits) : bits :=
  if is_finite_value (value_of b) then plus F b (Bits (whole 0)) else Bits NaN.

Definition results_of (F : form) (p : progress) : list bits :=
  match gives F with
  | Numbers => map fst p
  | Truth => truth (forallb (fun '(b, _) => holds_of (value_of b)) p)
  | Sign => [as_sign F (hd AnyNaN (map fst p))]
  end.
