(* What a call needs of each stage. The inputs are any numbers of the form's format. *)
From Coq Require Import Reals ZArith Bool List.
From Flocq Require Import Core.
From Truevec Require Import Formula Expression Contract Form Values Machine.
Open Scope R_scope.

Definition are_inputs (F : form) (input : nat -> value) : Prop :=
  forall i, is_in (format_of F) (input i).

(* Without a limit, infinities and NaN are let in too. *)
Definition is_within (limit : option Z) (a : value) : Prop :=
  match limit, a with
  | None, _ => True
  | Some L, Finite x _ => x = 0 \/ bpow radix2 (- L) <= Rabs x <= bpow radix2 L
  | _, _ => False
  end.

Definition are_moderate (F : form) (input : nat -> value) : Prop :=
  forall i, is_within (limit_of F) (input i).

(* A cast of a double to the format. *)
Definition narrowed (F : format) (a : value) : value :=
  match F with Binary32 => round_to Binary32 a | Binary64 => a end.

(* Whatever the rounding or sign test makes of these two ends is true of the exact value. *)
Definition settles (F : form) (ends : value * value) (exact : value) : Prop :=
  let both test := test (fst ends) && test (snd ends) = true in
  match gives F with
  | Numbers =>
      let result := narrowed (format_of F) (fst ends) in
      result = narrowed (format_of F) (snd ends) -> result <> NaN ->
      round_to (format_of F) exact = result
  | Truth =>
      (both holds_of -> holds_of exact = true) /\
      (both (fun a => v_less a (whole 0)) -> holds_of exact = false)
  | Sign =>
      (both (v_less (whole 0)) -> v_signum exact = whole 1) /\
      (both (fun a => v_less a (whole 0)) -> v_signum exact = whole (-1)) /\
      (both (fun a => v_equal a (whole 0)) -> v_signum exact = whole 0)
  end.

(* A zero, an infinity or NaN that is found gives the result. Any other value says nothing. *)
Definition reveals (F : form) (found exact : value) : Prop :=
  is_special found = true ->
  match gives F with
  | Numbers => round_to (format_of F) exact = found
  | Truth => holds_of exact = holds_of found
  | Sign => v_signum exact = v_signum found
  end.

Definition for_each_output {T} (F : form) (claim : T -> value -> Prop) input (all : list T) :=
  Forall2 (fun each f => claim each (exact_value input f)) all (outputs F).

Definition stage := (nat -> value) -> list (value * value).

Definition is_sound (F : form) (ends : stage) : Prop :=
  forall input, are_inputs F input -> are_moderate F input ->
  for_each_output F (settles F) input (ends input).

Definition finite_or_zero (input : nat -> value) (i : nat) : value :=
  if is_finite_value (input i) then input i else whole 0.

(* The stage for special values also takes infinities and NaN beside moderate inputs. *)
Definition finds_specials (F : form) (found : (nat -> value) -> list value) : Prop :=
  forall input, are_inputs F input -> are_moderate F (finite_or_zero input) ->
  for_each_output F (reveals F) input (found input).

Definition expands (F : form) (ends : stage) (found : (nat -> value) -> list value) : Prop :=
  is_sound F ends /\
  forall input, are_inputs F input -> are_moderate F input ->
  for_each_output F (reveals F) input (found input).

(* For one instruction, and for the exact path. A slack comes out as its kind. *)
Definition is_exact_path (F : form) (results : (nat -> value) -> list value) : Prop :=
  forall input, are_inputs F input ->
  results input =
    map (fun f => match gives F with Numbers => round_to (format_of F) | _ => kind_of end
                    (exact_value input f)) (outputs F).

(* A stage whose ends are traces. *)
Definition traced (ends : list (expr * expr)) : stage :=
  fun input => map (fun '(one, other) => (run input one, run input other)) ends.
