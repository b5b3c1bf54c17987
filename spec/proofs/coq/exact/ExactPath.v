(* The exact path on the digits of src/exact/digits.cpp, with no hypothesis left. *)
From Coq Require Import Reals ZArith Bool List Lia Lra.
From Flocq Require Import Raux.
From Truevec Require Import Formula Contract Form Values Claims.
From Truevec Require Import Digits Ending ExactNumbers NearestSearch Settle.

#[export, refine] Instance exact_digits : exact_numbers := {|
  number := digits; is_worth a x := digits_ok a /\ digits_value a = x;
  number_zero := digits_zero; number_one := digits_one; number_of := digits_of_double;
  number_sum := digits_add; number_product := digits_multiply; number_negated := digits_negated;
  number_is_zero := digits_is_zero; number_is_negative := digits_negative;
  number_order a b := (DigitCode.compare a b ?= 0)%Z |}.
Proof.
  - now intros a x y [_ <-] [_ <-].
  - exact digits_zero_correct.
  - exact digits_one_correct.
  - intros x s Double. now apply digits_of_double_correct.
  - intros a b x y [A <-] [B <-]. now apply digits_add_correct.
  - intros a b x y [A <-] [B <-]. now apply digits_multiply_correct.
  - intros a x [A <-]. now apply digits_negated_correct.
  - intros a x [A <-]. rewrite digits_is_zero_correct by easy. now case Req_bool_spec.
  - intros a x [A <-] N. rewrite digits_negative_correct by easy.
    case Rlt_bool_spec; split; easy || lra.
  - intros a b x y [A <-] [B <-].
    rewrite compare_exact, !ok_value, order_of_finite by apply A || apply B.
    unfold DigitLoops.real_order. now case Rcompare.
Defined.

(* Every output is in doubt. By `settle_right`, other addresses or guesses change nothing. *)
Definition exact_results (F : form) (input : nat -> value) : list value :=
  match settle (fun _ _ _ => false) (fun a => a) (fun _ _ => NaN) F input (-1) (fun _ => NaN) with
  | Some written => map written (seq 0 (length (output_steps F)))
  | None => nil
  end.

Lemma map_by_index {A B} (f : A -> B) (all : list A) (default : A) :
  map (fun i => f (nth i all default)) (seq 0 (length all)) = map f all.
Proof. induction all; cbn; [easy |]. now rewrite <- seq_shift, map_map, IHall. Qed.

Theorem exact_path_sound F : exact_path_accepts F = true -> is_exact_path F (exact_results F).
Proof.
  intros Accepted input Inputs. unfold exact_results.
  eassert (Written : ends_with _ _) by now apply (settle_right (fun _ _ _ => false) (fun a => a)
    (fun _ _ => NaN) F input (-1)) with (before := fun _ => NaN).
  destruct settle; [| easy]. unfold outputs.
  rewrite map_map, <- (map_by_index _ (output_steps F) O).
  apply map_ext_in. intros j [_ J%Nat.ltb_lt]%in_seq. cbn [Nat.add] in J.
  rewrite (Written j), J, Z.bits_m1 by lia. unfold expected_at, gives_numbers. now case (gives F).
Qed.
